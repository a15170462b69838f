import { Anchor } from "@mantine/core";
import type { PropsWithChildren } from "react";
import { httpUrl } from "../../shared/text/links.ts";

/** A link if the address is http(s), and otherwise plain text. */
export function OutsideLink({ url, children }: PropsWithChildren<{ url: string | null }>) {
  const href = httpUrl(url ?? undefined)?.href;
  return href ? <Anchor href={href} target="_blank" rel="noopener noreferrer" inherit>{children}</Anchor> : children;
}
