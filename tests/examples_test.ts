import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as supabaseJs from "@supabase/supabase-js";
import * as factloom from "../shared/client.ts";
import { loopbackFetch } from "./support/network.ts";
import { useProject } from "./support/project.ts";
import { catalogOf, COMET, source } from "./support/samples.ts";
import { COUNTRIES, publish, store } from "./support/seeding.ts";
import { ROOT } from "./support/stores.ts";
import { tenant } from "./support/tenants.ts";

const project = useProject();
const MODULES = { factloom, "@supabase/supabase-js": supabaseJs };
const AsyncFunction = (async () => {}).constructor;

const codeOf = (page) =>
  [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code).join("\n");

/** Runs a page's examples as one script, with the names that they take for granted. Gives an expression's value. */
function runExamples(page, given, outcome) {
  const script = codeOf(page).replaceAll(/, type \w+|<Database>/g, "")
    .replaceAll(/^import (.*) from (".*");/gm, "const $1 = MODULES[$2];");
  return new AsyncFunction("MODULES", ...Object.keys(given), `${script}; return ${outcome};`)(
    MODULES,
    ...Object.values(given),
  );
}

Deno.test("every example in the docs runs, and does what it shows", async () => {
  const url = await project.stack.listen(0);
  const catalog = catalogOf(source("bbc-world"), source("npr-world"));
  await project.call("sync", { catalog });
  await store(project.db, "countries.csv", COUNTRIES);
  await project.publish([{ ...COMET, categories: ["science"] }]);
  await publish(project.db);
  const [challengeId] = await project.column("select id from fact_challenge_content where correct_answer = 'Lima'");
  const { publishableKey } = project.stack.keys;

  const pages = {
    "docs/api.md": [{ url, fetch: loopbackFetch, challengeId }, "[stories.length, correctAnswer]", [1, "Lima"]],
    "docs/catalog.md": [{ supabase: project.db, catalog }, "data.report.unchanged", 2],
    "docs/challenges.md": [{ supabase: project.anon }, "[questions.length, typeof isCorrect]", [5, "boolean"]],
    "docs/reading.md": [{ url, publishableKey, saved: null, apply() {} }, "[story.title, topic.slug]", [
      COMET.title,
      "technology",
    ]],
    "docs/tenants.md": [{ db: (await tenant(project)).db }, "sources.length", 3],
  };
  const withExamples = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(codeOf);
  assert.deepEqual(withExamples.sort(), Object.keys(pages).sort());
  for (const [page, [given, outcome, expected]] of Object.entries(pages)) {
    assert.deepEqual(await runExamples(page, given, outcome), expected, page);
  }
});
