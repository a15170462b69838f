import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { migrate } from "../../local/migrate.ts";
import { readMigrations } from "../../local/project-files.ts";
import { announcedAddress, tryToHold } from "../../local/store-folder.ts";
import { openTestDatabase, scratchFolder } from "../support/stores.ts";

Deno.test("applies a new migration whole or not at all, and refuses a store made by others", async () => {
  const database = await openTestDatabase();
  const withExtra = (sql) => [...readMigrations(), { name: "29990101000000_extra.sql", sql }];
  try {
    await assert.rejects(migrate(database, withExtra("create table extra (); select 1 / 0;")), {
      code: "migration_failed",
    });
    await migrate(database, withExtra("create table extra ();"));
    await migrate(database, withExtra("create table extra ();"));
    await assert.rejects(migrate(database, withExtra("create table other ();")), /other migrations.*extra\.sql/);
    await assert.rejects(migrate(database), { code: "other_migrations" });
  } finally {
    await database.close();
  }
});

Deno.test("one holder at a time has a store, and the next forgets the last one's address", () => {
  using folder = scratchFolder();
  const first = tryToHold(folder.path);
  first.announce({ url: "http://127.0.0.1:1", secretKey: "k" });
  assert.equal(tryToHold(folder.path), null);
  assert.equal(announcedAddress(folder.path).secretKey, "k");

  first.release();
  tryToHold(folder.path).release();
  assert.equal(announcedAddress(folder.path), null);
});

Deno.test("clears a store whose first opening never finished, and never one that did", async () => {
  using folder = scratchFolder();
  const store = tryToHold(folder.path);
  const exists = (name) => existsSync(join(folder.path, "pgdata", name));
  const fail = (path) => (mkdirSync(join(path, "half")), Promise.reject(new Error("Stopped.")));

  await assert.rejects(store.openDatabase(fail));
  await store.openDatabase((path) => mkdirSync(join(path, "whole")));
  assert.ok(!exists("half"));
  await assert.rejects(store.openDatabase(fail));
  await store.openDatabase(() => {});
  assert.ok(exists("whole"));
  store.release();
});
