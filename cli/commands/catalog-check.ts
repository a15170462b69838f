import { fixSources } from "../../shared/catalog/fix-sources.ts";
import { selectSources } from "../../shared/catalog/select-sources.ts";
import { parseDraft } from "../../shared/catalog/validate.ts";
import type { FeedCheck, Verdict } from "../../shared/ingest/check-feeds.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { createGuardedFetch, realOutside } from "../../shared/platform/guarded-fetch.ts";
import { fileCommand, readCatalogFile, writeCatalogFile } from "../catalog-file.ts";
import { columns, counted, details, note, printResult } from "../output.ts";
import { withSourceFilters } from "../source-filters.ts";

const PROGRESS_EVERY_MS = 2000;

export const checkCommand = withSourceFilters(
  fileCommand("check", "fetch the feeds, and report those that do not work"),
)
  .option("--include-inactive", "also check the inactive sources")
  .option("--fix", "follow the feeds that have moved, and deactivate those that are dead or are not feeds")
  .action(async (options) => {
    const sources = selectSources(parseDraft(await readCatalogFile(options.catalog)).sources, options);
    // A scraper's address is a page, and a wire's is never fetched.
    const feeds = sources.filter(({ type }) => type === "rss");
    const checks = await checkWithProgress(feeds);

    const counts: Record<Verdict, number> = { ok: 0, empty: 0, moved: 0, dead: 0, not_a_feed: 0, failing: 0 };
    for (const { verdict } of checks) counts[verdict]++;
    const skipped = sources.length - feeds.length;
    const fixed = options.fix ? await fixFile(options.catalog, checks) : undefined;

    printResult(options, { counts, skipped, checks, fixed }, () => [
      ...columns(
        checks.filter(({ verdict }) => verdict !== "ok")
          .map(({ id, verdict, movedTo, reason }) => [verdict, id, movedTo ?? reason ?? "It has no items."]),
      ),
      `Checked ${counted(checks.length, "feed")}${details({ ...counts, "skipped as not of type rss": skipped })}.`,
      ...fixed ? [`Moved ${fixed.moved.length} and deactivated ${fixed.deactivated.length}.`] : [],
    ]);
    const broken = counts.dead + counts.not_a_feed;
    if (broken > 0 && !fixed) {
      throw new FactloomError(
        "broken_feeds",
        `${counted(broken, "feed")} cannot be read. To deactivate them, add --fix.`,
      );
    }
  });

async function checkWithProgress(feeds: { id: string; feedUrl: string }[]): Promise<FeedCheck[]> {
  const { checkFeeds } = await import("../../shared/ingest/check-feeds.ts");
  let done = 0;
  note(`Checking ${counted(feeds.length, "feed")}…`);
  const timer = setInterval(() => note(`Checked ${done} of ${feeds.length}…`), PROGRESS_EVERY_MS);
  return checkFeeds(createGuardedFetch(realOutside()), feeds, () => done++).finally(() => clearInterval(timer));
}

// Read again, since a check takes minutes, in which the file may have been edited.
async function fixFile(path: string | undefined, checks: FeedCheck[]) {
  const draft = parseDraft(await readCatalogFile(path));
  const { sources, ...fixed } = fixSources(draft.sources, checks);
  if (fixed.moved.length + fixed.deactivated.length > 0) writeCatalogFile(path, sources, draft);
  return fixed;
}
