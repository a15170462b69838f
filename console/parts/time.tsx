import { fromNow } from "./wording.ts";

export function Time({ at }: { at: string | null | undefined }) {
  if (!at) return "never";
  return <time dateTime={at} title={new Date(at).toLocaleString()} style={{ whiteSpace: "nowrap" }}>{fromNow(at)}
  </time>;
}
