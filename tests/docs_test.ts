import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROUTES } from "../shared/api/routes.ts";
import { SECRET_NAMES } from "../shared/platform/secrets.ts";
import { useProject } from "./support/project.ts";
import { ROOT } from "./support/stores.ts";

const project = useProject();

Deno.test("the docs have every setting with its default, and every secret", async () => {
  const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"))
    .map((name) => readFileSync(join(ROOT, "docs", name), "utf8")).join("\n");
  const rows = [...pages.matchAll(/^\| Setting +\| Default .*\n.*\n((?:\|.*\n)+)/gm)].map(([, rows]) => rows).join("");
  const documented = [...rows.matchAll(/^\| `(\w+)` +\| `?([^`|]*?)`? *\|/gm)].map(([, key, value]) =>
    `${key} ${value}`
  );
  assert.deepEqual(documented.sort(), (await project.column("select key || ' ' || value from settings")).sort());
  assert.deepEqual(SECRET_NAMES.filter((name) => !pages.includes(`\`${name}\``)), []);
});

Deno.test("the API's page names every route", () => {
  const page = readFileSync(join(ROOT, "docs/api.md"), "utf8");
  assert.deepEqual(
    ROUTES.map(({ endpoint }) => endpoint.split(" ")[1]).filter((path) => !page.includes(`${path}\``)),
    [],
  );
});

Deno.test("every link between pages leads to a page, and to a heading of it", () => {
  const read = (path) => readFileSync(join(ROOT, path), "utf8");
  for (
    const page of [
      "README.md",
      ...readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`),
    ]
  ) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)) {
      const headings = read(file ? join(page, "..", file) : page).match(/(?<=^#+ ).*/gm) ?? [];
      const anchors = headings.map((heading) => heading.toLowerCase().replaceAll(/[^\w -]/g, "").replaceAll(" ", "-"));
      assert.ok(!anchor || anchors.includes(anchor), `${page} ${link}`);
    }
  }
});
