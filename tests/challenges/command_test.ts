import assert from "node:assert/strict";
import { readCsv } from "../../shared/files/csv.ts";
import { factloom } from "../support/cli.ts";
import { useProject } from "../support/project.ts";
import { publish, store } from "../support/seeding.ts";

const project = useProject();

Deno.test("a quiz can be seen, graded and exported, and a formula stays text", async () => {
  await store(project.db, "bands.csv", [["Band", "City"], ["=SUM(A1)", "Oslo"], ["Wren", "Lima"]]);
  await project.work();
  await publish(project.db);
  const env = { SUPABASE_URL: await project.stack.listen(0), SUPABASE_SECRET_KEY: project.stack.keys.secretKey };
  const run = async (...args) => {
    const { code, stdout, stderr } = await factloom(["challenges", ...args, "--remote"], { env });
    assert.equal(code, 0, stderr);
    return stdout;
  };

  const [, id] = /What is the city of Wren\?\n +(\S+)/.exec(await run("quiz", "--style", "direct_question"));
  assert.match(await run("grade", id, "LIMA"), /^Right\.\nThe city of Wren is Lima\./);

  const [heading, ...rows] = readCsv((await run("export", "--format", "csv", "--style", "reverse_lookup")).trim());
  assert.deepEqual(rows.map((row) => row[heading.indexOf("correct_answer")]).sort(), ["'=SUM(A1)", "Wren"]);
});
