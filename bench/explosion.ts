// How much of a token limit the explosion of 5,000 entries uses, and what one costs.
import assert from "node:assert/strict";
import { openPostgresDatabase } from "../local/postgres-database.ts";
import { explosionPrompt } from "../shared/seeding/by-model/prompts.ts";
import { storeSeedFiles } from "../shared/seeding/datasets/store-seed-file.ts";
import { explodeEntries } from "../shared/seeding/start-jobs.ts";
import { checkPrompt } from "../shared/validation/check-prompt.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { fileOf, turnSeedingOn } from "../tests/support/seeding.ts";
import { SAMPLE_ENTRY, SAMPLE_EXPLOSION } from "./support/explosion.ts";
import { round, timed } from "./support/figures.ts";
import { estimateCost } from "./support/tokens.ts";
import { withModel } from "./support/with-model.ts";

const EXPLODED = 5000;
/** An entry takes about 90 ms of CPU on the local stack, so a much higher limit would measure the machine. */
const TOKENS_PER_MINUTE = 600_000;

export async function measure() {
  using postgres = startPostgres();
  return {
    ...await withModel(await openPostgresDatabase(postgres.createDatabase()), explodeUnderLimit),
    ...costOfAnEntry(),
  };
}

async function explodeUnderLimit(project, model) {
  await turnSeedingOn(model, { model_tokens_per_minute: TOKENS_PER_MINUTE, model_concurrency: 128 });
  Object.assign(model, { latencyMs: 2000, tokensPerMinute: TOKENS_PER_MINUTE });
  model.replies.exploded_entry = () => ({ ...SAMPLE_EXPLOSION, spinoffs: [] });
  await storeSeedFiles(project.db, [
    fileOf("landmarks.csv", [
      ["Name", "Category"],
      ...Array.from({ length: EXPLODED }, (_, n) => [`Tower ${n}`, "Landmarks"]),
    ]),
  ]);
  assert.equal((await explodeEntries(project.db)).units, EXPLODED);
  const { seconds } = await timed(() => project.work());

  const tokens = model.requests.reduce((sum, request) => sum + request.tokens, 0);
  const count = async (rows) => (await project.column(`select count(*)::integer from ${rows}`))[0];
  return {
    "5,000 entries exploded and checked, s": round(seconds, 0),
    "share of the token limit used, %": round(tokens / (TOKENS_PER_MINUTE * seconds / 60) * 100, 1),
    "calls refused for the limit": model.requests.filter(({ status }) => status === 429).length,
    "entries not completed": await count("seed_entry_queue where status <> 'completed'"),
    "facts validated": await count("fact_records where status = 'validated'"),
  };
}

function costOfAnEntry() {
  const explosion = estimateCost(explosionPrompt(SAMPLE_ENTRY), SAMPLE_EXPLOSION);
  const claims = SAMPLE_EXPLOSION.facts.map(({ statement }) => ({ statement, evidence: null }));
  const check = estimateCost(checkPrompt(claims), {
    true: claims.map((_, index) => index + 1),
    false: [],
    unknown: [],
  });
  return {
    "explosion into 15 facts: tokens in, out": `${explosion.inputTokens}, ${explosion.outputTokens}`,
    "their check: tokens in, out": `${check.inputTokens}, ${check.outputTokens}`,
    "explosion, $": round(explosion.usd, 5),
    "explosion and check, $": round(explosion.usd + check.usd, 5),
  };
}
