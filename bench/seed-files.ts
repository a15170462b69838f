// How long `seed parse` takes to read and store a large file, and how the memory of reading grows with it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeCsv } from "../shared/files/csv.ts";
import { factloom } from "../tests/support/cli.ts";
import { workbook } from "../tests/support/office.ts";
import { copyNewStore, ROOT, scratchFolder } from "../tests/support/stores.ts";
import { round, timed } from "./support/figures.ts";

const ROW_COUNTS = [25_000, 100_000];
const CATEGORIES = ["geography", "history", "science", "music"];

function townsOf(count, date) {
  const towns = Array.from({ length: count }, (_, n) => [
    `Town ${n.toString(36)}x`,
    `Region ${n % 50}`,
    500 + n * 37 % 900_000,
    n % 9000 / 8,
    date(20_000 + n % 20_000),
    CATEGORIES[n % CATEGORIES.length],
  ]);
  return [["Name", "Region", "Population", "Area", "Founded", "Category"], ...towns];
}

const WRITERS = {
  csv: (count) => writeCsv(townsOf(count, (day) => new Date((day - 25_569) * 86_400_000).toISOString().slice(0, 10))),
  xlsx: (count) => workbook([{ rows: townsOf(count, (value) => ({ value, format: "dd/mm/yyyy" })) }]),
};

/** In a process of its own, so that the peak is that of reading alone. */
async function parseAlone(path) {
  const script = `
    import { parseSeedFile } from "./shared/seeding/parsing/parse-seed-file.ts";
    await parseSeedFile(Deno.args[0], Deno.readFileSync(Deno.args[0]));
    const { user, system } = process.cpuUsage();
    const [, peak] = /VmHWM:\\s*(\\d+)/.exec(Deno.readTextFileSync("/proc/self/status"));
    console.log(JSON.stringify({ cpu: (user + system) / 1e6, megabytes: peak / 1000 }));`;
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", script, path],
    cwd: ROOT,
    stderr: "inherit",
  }).output();
  return JSON.parse(new TextDecoder().decode(stdout));
}

export async function measure() {
  const figures = {};
  for (const [format, write] of Object.entries(WRITERS)) {
    for (const count of ROW_COUNTS) {
      using folder = scratchFolder();
      const [path, store] = [join(folder.path, `towns.${format}`), join(folder.path, "store")];
      writeFileSync(path, write(count));
      await copyNewStore(store);
      const alone = await timed(() => parseAlone(path));
      const whole = await timed(() => factloom(["seed", "parse", path, "--data", store]));
      assert.ok(whole.stdout.includes(`${count.toLocaleString("en")} new entries`), whole.stderr);
      figures[`${format}, ${count} rows`] = {
        "file, MB": round(Deno.statSync(path).size / 1e6, 1),
        "parsed and stored, s": round(whole.seconds, 1),
        "parsed, s": round(alone.seconds, 1),
        "parsed, CPU s": round(alone.cpu, 1),
        "parsed, peak MB": round(alone.megabytes, 0),
      };
    }
  }
  return figures;
}
