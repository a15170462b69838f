// Storing and enqueuing 100,000 entries, how much of a token limit their explosion uses, and what one costs.
import assert from "node:assert/strict";
import { join } from "node:path";
import { openEmbeddedDatabase } from "../local/embedded-database.ts";
import { openPostgresDatabase } from "../local/postgres-database.ts";
import { openStack } from "../local/stack.ts";
import { explosionPrompt } from "../shared/seeding/by-model/prompts.ts";
import { storeSeedFiles } from "../shared/seeding/datasets/store-seed-file.ts";
import { explodeEntries } from "../shared/seeding/start-jobs.ts";
import { checkPrompt } from "../shared/validation/check-prompt.ts";
import { serveModel, turnModelsOn } from "../tests/support/model-server.ts";
import { loopbackOutside } from "../tests/support/network.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { driveStack } from "../tests/support/project.ts";
import { fileOf, turnSeedingOn } from "../tests/support/seeding.ts";
import { scratchFolder } from "../tests/support/stores.ts";
import { SAMPLE_ENTRY, SAMPLE_EXPLOSION } from "./support/explosion.ts";
import { round, timed } from "./support/figures.ts";
import { estimateCost } from "./support/tokens.ts";

const ROWS = 100_000;
const CALLS_SAMPLED = 1000;
const EXPLODED = 5000;
/** An entry takes about 90 ms of CPU on the local stack, so a much higher limit would measure the machine. */
const TOKENS_PER_MINUTE = 600_000;

export async function measure() {
  using postgres = startPostgres();
  using folder = scratchFolder();
  const onPostgres = () => openPostgresDatabase(postgres.createDatabase());
  return {
    ...await withProject(
      await openEmbeddedDatabase(join(folder.path, "store")),
      (...parts) => storeAndEnqueue("embedded", ...parts),
    ),
    ...await withProject(await onPostgres(), (...parts) => storeAndEnqueue("Postgres", ...parts)),
    ...await withProject(await onPostgres(), explodeUnderLimit),
    ...costOfAnEntry(),
  };
}

async function withProject(database, measure) {
  const project = driveStack(await openStack(database, loopbackOutside()));
  await using model = serveModel();
  model.turnOn = (settings) => turnModelsOn(project, model, settings);
  try {
    return await measure(project, model);
  } finally {
    await project.stack.close();
  }
}

async function storeAndEnqueue(where, project, model) {
  const rows = Array.from(
    { length: ROWS },
    (_, n) => [`Town ${n}`, `Region ${n % 300}`, 1000 + n * 7, 1200 + n % 800, "Cities"],
  );
  const files = [fileOf("towns.csv", [["Town", "Region", "Population", "Founded", "Category"], ...rows])];
  const first = await timed(() => storeSeedFiles(project.db, files));
  const again = await timed(() => storeSeedFiles(project.db, files));
  assert.deepEqual([first[0].datasets[0].added, again[0].datasets[0].unchanged], [ROWS, ROWS]);

  await turnSeedingOn(model);
  const bulk = await timed(() => explodeEntries(project.db));
  assert.equal(bulk.units, ROWS);

  // The least that one call for each could do: queue the task, and neither choose nor mark its entry.
  const ids = await project.column("select id from seed_entry_queue limit $1", CALLS_SAMPLED);
  const single = await timed(async () => {
    for (const entryId of ids) {
      await project.rpc("enqueue_jobs", {
        kind: "seed_explode",
        payloads: [{ entryId, seedJobId: bulk.jobId, workspaceId: null }],
      });
    }
  });
  return {
    [`${where}: store 100,000 parsed rows, s`]: round(first.seconds),
    [`${where}: the same file again, s`]: round(again.seconds),
    [`${where}: enqueue them, s`]: round(bulk.seconds),
    [`${where}: one call each, ms a call`]: round(single.seconds * 1000 / CALLS_SAMPLED),
    [`${where}: times faster in bulk`]: round(single.seconds / CALLS_SAMPLED * ROWS / bulk.seconds, 0),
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
