import assert from "node:assert/strict";
import { findCollisions } from "../../cli/deploy/collisions.ts";
import { factloom } from "../support/cli.ts";

const FIRST = { name: "1_first.sql", sql: "create schema private;\n-- Why.\ncreate view public.a as select 1;\n" };
const SECOND = {
  name: "2_second.sql",
  sql: "drop view public.a;\ncreate view public.a as select 2;\ncreate table public.b ();",
};
const deployed = (statements, ...objects) => ({
  objects: ["schema private", "public.a", ...objects],
  migrations: [{ version: "1", statements }],
  functions: ["ingest"],
});
const AS_RUN = ["create schema private", "-- Why.\ncreate view public.a as select 1"];

Deno.test("an upgrade may make again what an earlier migration made, but not what the user did", () => {
  assert.deepEqual(findCollisions(deployed(AS_RUN), [FIRST, SECOND], ["ingest"]), []);
  assert.match(findCollisions(deployed(AS_RUN, "public.b"), [FIRST, SECOND], ["ingest"]).join(), /^public\.b exists/);
});

Deno.test("a project that ran another version of a migration is refused", () => {
  assert.deepEqual(findCollisions(deployed(["create schema private"]), [FIRST], []), [
    "It ran another version of 1_first.sql.",
  ]);
});

Deno.test("a deploy goes nowhere while the variables name different projects", async () => {
  const [ours, theirs] = ["a", "b"].map((letter) => letter.repeat(20));
  for (
    const env of [
      { SUPABASE_URL: `https://${theirs}.supabase.co` },
      { SUPABASE_DB_URL: `postgresql://postgres.${theirs}:word@pooler.example/postgres` },
      { SUPABASE_DB_URL: `postgresql://postgres:word@db.${theirs}.supabase.co/postgres` },
    ]
  ) {
    // With no profile the Supabase CLI can reach nothing, even if the refusal were lost.
    const { stderr } = await factloom(["deploy", "--project", ours], {
      env: { ...env, SUPABASE_PROFILE: "missing.yaml" },
    });
    assert.match(stderr, new RegExp(`is of project ${theirs}`));
  }
});
