// How much of a page's main text is found, by word F1 against the text that people marked.
import { mainTextOf } from "../shared/ingest/pages/main-text.ts";
import { decodeDocument } from "../shared/text/decode-document.ts";
import { mean, median, round, timed } from "./support/figures.ts";
import { readMaterial, readRecords } from "./support/material.ts";

const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function wordF1(found, expected) {
  const unmatched = Map.groupBy(expected, (word) => word);
  return 2 * found.filter((word) => unmatched.get(word)?.pop()).length / (found.length + expected.length);
}

export async function measure() {
  const pages = [];
  for (const { file, text } of readRecords("data/pages/expected.jsonl")) {
    // The pages were saved as UTF-8, whatever they declare.
    const html = decodeDocument(
      readMaterial(`data/pages/html/${file.replace("html/", "")}`),
      "text/html; charset=utf-8",
    );
    const { found, seconds } = await timed(() => ({ found: mainTextOf(html) }));
    pages.push({ f1: wordF1(wordsIn(found), wordsIn(text)), ms: seconds * 1000 });
  }
  const [scores, times] = [pages.map(({ f1 }) => f1), pages.map(({ ms }) => ms)];
  return [{
    pages: pages.length,
    "mean F1": round(mean(scores), 3),
    "worst F1": round(Math.min(...scores), 3),
    "median ms": round(median(times), 0),
    "worst ms": round(Math.max(...times), 0),
  }];
}
