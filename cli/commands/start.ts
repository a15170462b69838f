import { isPortFree } from "../../local/loopback.ts";
import type { Stack } from "../../local/stack.ts";
import { dataOf, type Db } from "../../shared/platform/database.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { createReader } from "../../shared/reading/reader.ts";
import { LIVE_STORE, rememberStore, SAMPLE_STORE } from "../default-store.ts";
import { drain } from "../drain.ts";
import { callSync } from "../functions.ts";
import { noteFailingProviders, noteFailingSources } from "../intake-notes.ts";
import { expectInterrupt } from "../interrupt.ts";
import { localCommand, wholeNumber } from "../options.ts";
import { columns, note, printResult } from "../output.ts";
import { describeFact, describeStory } from "../reports.ts";
import { sampleOriginOf, serveSample } from "../sample-store.ts";
import { INGEST, WORK } from "../stages.ts";
import { type Target, withTarget } from "../target.ts";

const USUAL_PORT = 54321;
const STORIES_SHOWN = 5;
const FACTS_SHOWN = 3;

export const startCommand = localCommand(
  "start",
  "run the local stack, its schedules and the console on the sample newsroom",
)
  .option("--live", "poll the real catalog instead, in a separate store")
  .option("--once", "exit after the first pass")
  .option("--port <n>", `the port to serve on (default: ${USUAL_PORT}, or any if that is taken)`, wholeNumber(0, 65535))
  .action(async (options) => {
    const data = options.dbUrl ? undefined : options.data ?? (options.live ? LIVE_STORE : SAMPLE_STORE);
    if (!options.once) expectInterrupt();

    await withTarget({ ...options, data }, "writes", async (target) => {
      const { stack, store, db } = target;
      if (!stack) throw new FactloomError("already_running", `Factloom is already running on ${target.name}.`);

      const url = await stack.listen(options.port ?? (isPortFree(USUAL_PORT) ? USUAL_PORT : 0));
      const served = options.once ? undefined : await openConsole(target, stack, url);
      const holdsSample = await loadSources(target, options.live);
      if (data) rememberStore(data, holdsSample);
      if (store && !options.once) {
        store.announce({ url, secretKey: stack.keys.secretKey });
        target.cleanups.defer(store.withdraw);
      }

      note(INGEST.describe(await drain(target, INGEST)));
      await noteFailingSources(db);
      await noteFailingProviders(db);
      note(WORK.describe(await drain(target, WORK)));

      const { publishableKey, secretKey } = stack.keys;
      const api = served && { url, publishableKey, secretKey, consoleLink: served.issueLink() };
      printResult(options, { ...api, stories: await topStories(db) }, ({ stories }) => [
        ...stories.flatMap((
          story,
        ) => ["", ...describeStory(story), ...story.facts.flatMap(describeFact).map((line) => `    ${line}`)]),
        ...api
          ? [
            "",
            ...columns([["API URL", url], ["Publishable key", publishableKey], ["Secret key", secretKey], [
              "Console",
              api.consoleLink,
            ]]),
          ]
          : [],
      ]);
      if (options.once) return;

      stack.startSchedules();
      note("\nThe console's link signs you in once. For another: factloom console link");
      note("The schedules are running. Ctrl-C stops them.");
      await new Promise(() => {});
    });
  });

async function openConsole({ cleanups }: Target, stack: Stack, url: string) {
  const { serveConsole } = await import("../../local/console/serve.ts");
  const served = await serveConsole(stack, url);
  cleanups.defer(served.close);
  return served;
}

/** Loads the sample or the bundled catalog, but never over what a user put there. Says if it loaded the sample. */
async function loadSources(target: Target, live = false): Promise<boolean> {
  const { db } = target;
  const sampleOrigin = await sampleOriginOf(db);
  const catalog = await dataOf(db.from("latest_catalog").select("origin").maybeSingle());
  const isEmpty = !catalog && (await dataOf(db.from("source_catalog_entries").select("id").limit(1))).length === 0;

  if (live && sampleOrigin) {
    throw new FactloomError(
      "sample_store",
      `${target.name} holds the sample newsroom. Give --live a store of its own.`,
    );
  }
  if (!live && (sampleOrigin || isEmpty)) {
    await serveSample(target, sampleOrigin);
    return true;
  }
  if (live && catalog?.origin !== "uploaded") await callSync(target, {});
  else note("Keeping the sources that this store already has.");
  return false;
}

async function topStories(db: Db) {
  const reader = createReader(db);
  const { stories } = await reader.listStories({ limit: STORIES_SHOWN });
  return Promise.all(
    stories.map(async (story) => ({
      ...story,
      facts: (await reader.getStory(story.id))?.facts.slice(0, FACTS_SHOWN) ?? [],
    })),
  );
}
