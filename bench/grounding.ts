// How well `facts check` tells supported claims from the rest, on claims that people labelled.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../shared/text/hash.ts";
import { VERDICTS } from "../shared/validation/grounding/reasons.ts";
import { factloom } from "../tests/support/cli.ts";
import { scratchFolder } from "../tests/support/stores.ts";
import { mean, round } from "./support/figures.ts";
import { readRecords } from "./support/material.ts";

/** What to cut from an id so that related claims fall in one half: the variants of a pair, or those of an article. */
const VARIANT = { "qags-news": /-\d+$/, "fever-symmetric": /000000\d$/ };

async function check(records) {
  using folder = scratchFolder();
  const file = join(folder.path, "claims.jsonl");
  writeFileSync(file, records.map(({ id, claim, evidence }) => JSON.stringify({ id, claim, evidence })).join("\n"));
  const lines = (await factloom(["facts", "check", file])).stdout.trim().split("\n");
  return records.map(({ id, label }, index) => ({ ...JSON.parse(lines[index]), id, isTrue: label === "supported" }));
}

function score(results) {
  const share = (among, test) => mean(results.filter(among).map((result) => Number(test(result))));
  const recall = share(({ isTrue }) => isTrue, ({ supported }) => supported);
  const specificity = share(({ isTrue }) => !isTrue, ({ supported }) => !supported);
  return {
    claims: results.length,
    "balanced accuracy": round((recall + specificity) / 2, 3),
    '"supported" is right': round(share(({ supported }) => supported, ({ isTrue }) => isTrue), 3),
    "true, and supported": round(recall, 3),
    "true, but rejected": round(share(({ isTrue }) => isTrue, ({ reason }) => VERDICTS[reason] === "unsupported"), 3),
  };
}

export async function measure() {
  const rows = {};
  for (const name of [...Object.keys(VARIANT), "climate-fever"]) {
    const results = await check(readRecords(`data/trivia/${name}.jsonl.gz`));
    rows[name] = score(results);
    if (!VARIANT[name]) continue;
    // The rules were written with only the first half in sight, and none of climate-fever.
    const isHeldOut = ({ id }) => (hashOf(id.replace(VARIANT[name], "")) >>> 8) % 2 === 1;
    rows[`${name}, development half`] = score(results.filter((result) => !isHeldOut(result)));
    rows[`${name}, held-out half`] = score(results.filter(isHeldOut));
  }
  return rows;
}
