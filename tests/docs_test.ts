import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SECRET_NAMES } from "../shared/platform/secrets.ts";
import { useProject } from "./support/project.ts";
import { ROOT } from "./support/stores.ts";

const project = useProject();

Deno.test("the configuration page has every setting with its default, and every secret", async () => {
  const page = readFileSync(join(ROOT, "docs/configuration.md"), "utf8");
  const documented = [...page.matchAll(/^\| `([a-z_]+)` +\| `?(\w+)`? +\|/gm)].map(([, key, value]) =>
    `${key} ${value}`
  );
  assert.deepEqual(documented.sort(), (await project.column("select key || ' ' || value from settings")).sort());
  assert.deepEqual(SECRET_NAMES.filter((name) => !page.includes(`\`${name}\``)), []);
});
