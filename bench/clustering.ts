// B-cubed F1 of the stories that `articles import` and `work` make, each file in a store of its own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../shared/text/hash.ts";
import { factloom, factloomJson } from "../tests/support/cli.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { scratchFolder } from "../tests/support/stores.ts";
import { mean, round } from "./support/figures.ts";
import { readRecords } from "./support/material.ts";

const IN_THE_MEAN = ["allsides-2021", "allsides-undated", "basil", "ecbplus", "uci-dense"];
const ONE_DATE = "2026-06-01T12:00:00Z";

/** A third of the events, which were left out while the parameters were chosen. */
const isHeldOut = ({ topic, cluster }) => (hashOf(`s${topic ?? cluster}`) >>> 8) % 3 === 0;

function bCubed(articles) {
  const sizesBy = (key) => new Map([...Map.groupBy(articles, key)].map(([name, members]) => [name, members.length]));
  const both = ({ storyId, cluster }) => `${storyId} ${cluster}`;
  const [found, real, shared] = [sizesBy(({ storyId }) => storyId), sizesBy(({ cluster }) => cluster), sizesBy(both)];
  const precision = mean(articles.map((article) => shared.get(both(article)) / found.get(article.storyId)));
  const recall = mean(articles.map((article) => shared.get(both(article)) / real.get(article.cluster)));
  return 2 * precision * recall / (precision + recall);
}

async function score(postgres, records, dateOf) {
  using folder = scratchFolder();
  const file = join(folder.path, "articles.jsonl");
  const lines = records.map((record, index) => {
    const { title, summary } = record;
    return JSON.stringify({
      url: `https://p${index}.example/${index}`,
      title,
      summary,
      publishedAt: dateOf(record),
    });
  });
  writeFileSync(file, lines.join("\n"));

  const target = ["--db-url", postgres.createDatabase()];
  await factloomJson(["articles", "import", file, ...target]);
  await factloomJson(["work", ...target]);
  const exported = (await factloom(["articles", "export", ...target])).stdout.trim().split("\n").map((line) =>
    JSON.parse(line)
  );
  if (exported.length !== records.length) throw new Error("Some articles were lost.");
  return round(
    bCubed(exported.map(({ url, storyId }) => ({ storyId, cluster: records[url.split("/").at(-1)].cluster }))),
    3,
  );
}

export async function measure() {
  using postgres = startPostgres();
  const rows = {};
  for (const name of [...IN_THE_MEAN, "uci-sparse"]) {
    const records = readRecords(`data/clustering/${name}.jsonl.gz`);
    rows[name] = {
      "one date": await score(postgres, records, () => ONE_DATE),
      "held-out third": await score(postgres, records.filter(isHeldOut), () => ONE_DATE),
      ...records[0].published_at &&
        { "real dates": await score(postgres, records, ({ published_at }) => published_at) },
    };
  }
  const meanOf = (column) => [column, round(mean(IN_THE_MEAN.map((name) => rows[name][column])), 3)];
  return { ...rows, "mean of the first five": Object.fromEntries(["one date", "held-out third"].map(meanOf)) };
}
