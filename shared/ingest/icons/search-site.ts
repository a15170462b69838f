import { FactloomError } from "../../platform/errors.ts";
import type { Download } from "../../platform/guarded-fetch.ts";
import type { Platform } from "../../platform/platform.ts";
import { decodeDocument } from "../../text/decode-document.ts";
import { secondsToRetry } from "../politeness.ts";
import { createCrawler } from "../robots.ts";
import { declaredIcons } from "./icon-links.ts";

/** For the whole search. The database gives out no host that has a poll due within 30 s. */
const SEARCH_MS = 20_000;
const MAX_PAGE_BYTES = 3_000_000;
const MAX_ICON_BYTES = 500_000;
/** Icons are declared in the head. */
const BYTES_READ = 300_000;
const DECLARED_ICONS_TRIED = 2;
/** These would be the same tomorrow. */
const LASTING_FAILURES = ["robots", "too_large", "too_many_redirects", "blocked"];
/** Many servers do not know the type of an .ico file. */
const ICON_TYPE = /^(?:image\/|application\/octet-stream)/i;

/** As record_icon_searches() takes it. */
export type IconSearch = {
  status: "found" | "missing" | "failed" | "postponed";
  iconUrl?: string;
  waitSeconds?: number;
};

/** Looks at a site's front page and then its icons, one request at a time. Never throws. */
export async function searchSite({ fetch, budget, now }: Platform, site: string): Promise<IconSearch> {
  const crawler = createCrawler(fetch);
  const deadline = now().getTime() + SEARCH_MS;
  let withoutIcon: IconSearch = { status: "missing" };

  async function download(url: string, accept: string, maxBytes: number): Promise<Download | undefined> {
    if (withoutIcon.status === "postponed" || withoutIcon.waitSeconds !== undefined) return;
    try {
      const timeoutMs = Math.max(1, deadline - now().getTime());
      const answer = await crawler.fetch(url, { headers: { accept }, maxBytes, timeoutMs });
      if (answer.status === 200) return answer;
      if (answer.status === 429) withoutIcon = { status: "failed", waitSeconds: secondsToRetry(answer, now()) };
      if (answer.status >= 500) withoutIcon = { status: "failed" };
    } catch (error) {
      const code = error instanceof FactloomError ? error.code : "internal";
      if (code === "no_room" || !budget.mayContinue()) withoutIcon = { status: "postponed" };
      else if (!LASTING_FAILURES.includes(code)) withoutIcon = { status: "failed" };
    }
  }

  const page = await download(`${site}/`, "text/html", MAX_PAGE_BYTES);
  if (!budget.mayContinue()) return { status: "postponed" };
  const declared = page ? budget.spend(() => declaredIcons(startOf(page), page.url)) : [];
  for (const url of new Set([...declared.slice(0, DECLARED_ICONS_TRIED), `${site}/favicon.ico`])) {
    const icon = await download(url, "image/*", MAX_ICON_BYTES);
    if (icon && isImage(icon)) return { status: "found", iconUrl: icon.movedTo ?? url };
  }
  return withoutIcon;
}

function startOf({ body, headers }: Download): string {
  return decodeDocument(body.subarray(0, BYTES_READ), headers.get("content-type"));
}

// A site may answer every path with its front page, under whatever type the path suggests.
function isImage({ body, headers }: Download): boolean {
  const isPage = /^\s*<(?:!doctype html|html)/i.test(new TextDecoder().decode(body.subarray(0, 200)));
  return body.length > 0 && ICON_TYPE.test(headers.get("content-type") ?? "") && !isPage;
}
