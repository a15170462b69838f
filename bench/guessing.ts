// How many points in a hundred each way of guessing gains over chance, on challenges made from real news and tables.
import { readdirSync } from "node:fs";
import { openStack } from "../local/stack.ts";
import { storeSeedFiles } from "../shared/seeding/datasets/store-seed-file.ts";
import { parseSeedFile } from "../shared/seeding/parsing/parse-seed-file.ts";
import { guessingEdges, madeOf } from "../tests/support/challenges.ts";
import { loopbackOutside } from "../tests/support/network.ts";
import { driveStack } from "../tests/support/project.ts";
import { openTestDatabase } from "../tests/support/stores.ts";
import { round } from "./support/figures.ts";
import { material, readMaterial } from "./support/material.ts";
import { realNewsFacts } from "./support/news-facts.ts";

export async function measure() {
  const facts = realNewsFacts(
    "clustering/allsides-2021",
    "clustering/allsides-undated",
    "topics/ag-news",
    "topics/bbc",
  );
  const rows = {};
  for (const [origin, challenges] of Object.entries({ news: madeOf(facts, Math.random), tables: await fromTables() })) {
    for (
      const [style, made] of Object.entries(
        Object.groupBy(challenges.filter(({ options }) => options), ({ style }) => style),
      )
    ) {
      const edges = Object.entries(guessingEdges(made)).map(([way, edge]) => [way, round(edge, 1)]);
      rows[`${origin}, ${style}`] = { challenges: made.length, ...Object.fromEntries(edges) };
    }
  }
  return rows;
}

async function fromTables() {
  const project = driveStack(await openStack(await openTestDatabase(), loopbackOutside()));
  for (const name of readdirSync(material("data/office/files")).filter((name) => /\.(?:csv|xlsx)$/.test(name))) {
    // Some of these files need a mapping, and are refused without one.
    const file = await parseSeedFile(name, readMaterial(`data/office/files/${name}`)).catch(() => null);
    if (file) await storeSeedFiles(project.db, [file]);
  }
  await project.work();
  const challenges = await project.sql(
    "select style, question, options, correct_answer as answer from fact_challenge_content",
  );
  await project.stack.close();
  return challenges;
}
