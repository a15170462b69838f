import assert from "node:assert/strict";
import { readMigrations } from "../../local/project-files.ts";

// The host refuses an UPDATE or DELETE without WHERE inside an RPC. No Postgres that tests can run does.
function writesWithoutWhere(sql) {
  const code = sql.replace(
    /--.*|'(?:[^']|'')*'/g,
    (text) => /^'\s*(update|delete)\b/i.test(text) ? `${text.slice(1, -1)};` : " ",
  );
  const writes = code.matchAll(
    /\bdelete\s+from\s+\S+|(?<!\bdo\s+)\bupdate\s+(?:only\s+)?\S+(?:\s+(?:as\s+)?\w+)?\s+set\b/gi,
  );
  return [...writes].filter(({ index }) => !hasOwnWhere(code.slice(index))).map(([start]) =>
    start.replace(/\s+/g, " ")
  );
}

function hasOwnWhere(statement) {
  let depth = 0;
  for (const [token] of statement.matchAll(/[();]|\$\w*\$|\bwhere\b/gi)) {
    if (token === "(") depth++;
    else if (token === ")" && depth > 0) depth--;
    else if (depth === 0) return token.toLowerCase() === "where";
  }
  return false;
}

Deno.test("the check finds a missing WHERE, wherever the statement stands", () => {
  for (
    const sql of [
      "delete from t; select 1 where true",
      "update t set a = (select 1 where true)",
      "with gone as (delete from t returning *) select from gone where true",
      "execute format('update pgmq.%I q set vt = now()', name) -- where",
    ]
  ) assert.equal(writesWithoutWhere(sql).length, 1, sql);
  assert.deepEqual(
    writesWithoutWhere("update t set a = f(1) where b; insert into t on conflict do update set a = 1"),
    [],
  );
});

Deno.test("no migration updates or deletes without WHERE", () => {
  for (const { name, sql } of readMigrations()) assert.deepEqual(writesWithoutWhere(sql), [], name);
});
