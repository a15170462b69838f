// How far `feed read` agrees with Python's feedparser on real feeds. Each kind of disagreement is listed.
import { readFeed } from "../shared/ingest/read-feed.ts";
import { htmlToText } from "../shared/text/html.ts";
import { cleanLink } from "../shared/text/links.ts";
import { cleanLine } from "../shared/text/plain-text.ts";
import { round } from "./support/figures.ts";
import { readMaterial, readRecords } from "./support/material.ts";

const AGREE = "title, link and date agree";
const seconds = (time) => time && Math.floor(Date.parse(time) / 1000);

function compare(ours, theirs, document) {
  const theirDate = theirs.published ?? theirs.updated;
  const titles = [cleanLine(theirs.title ?? ""), cleanLine(htmlToText(theirs.title ?? ""))];
  if (titles[1] && !titles.includes(ours.title)) return "title differs";
  if (seconds(ours.publishedAt) !== seconds(theirDate)) {
    return theirDate?.startsWith("0001") ? "reference dates it to the year 1" : "date differs";
  }
  // The reference resolves no relative link, and keeps tracking parameters.
  if (cleanLink(theirs.link, ours.url ?? undefined) === ours.url) return AGREE;
  if (theirs.link?.includes("/~r/") && document.includes("origLink")) {
    return "reference gives FeedBurner's click counter";
  }
  return "link differs";
}

export function measure() {
  const verdicts = [];
  for (const { file, entries } of readRecords("data/feeds/expected.jsonl")) {
    const document = readMaterial(`data/feeds/files/${file.replace("files/", "")}`);
    const { items, skipped } = readFeed(document);
    entries.forEach((theirs, index) => {
      const reason = skipped.find(({ position }) => position === index + 1)?.reason;
      const ours = reason ? null : items.shift();
      const verdict = ours ? compare(ours, theirs, document) : `skipped: ${reason}`;
      verdicts.push({ verdict, file });
    });
  }
  return Object.fromEntries([...Map.groupBy(verdicts, ({ verdict }) => verdict)].map(([verdict, found]) => [verdict, {
    entries: found.length,
    "%": round(100 * found.length / verdicts.length),
    files: verdict === AGREE ? "" : [...new Set(found.map(({ file }) => file))].slice(0, 3).join(" "),
  }]));
}
