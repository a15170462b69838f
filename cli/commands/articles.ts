import { Command } from "@commander-js/extra-typings";
import { z } from "zod";
import { decodeFile } from "../../shared/files/decode.ts";
import { type JsonLine, readJsonLines } from "../../shared/files/json-lines.ts";
import { pushArticles } from "../../shared/ingest/push.ts";
import { ensureWire } from "../../shared/ingest/wire-tokens.ts";
import { dataOf, type Db } from "../../shared/platform/database.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { readFile } from "../input.ts";
import { targetCommand } from "../options.ts";
import { counted, details, firstFew, printJson, printResult } from "../output.ts";
import { isoTime } from "../reports.ts";
import { withTarget } from "../target.ts";

const MAX_FILE_BYTES = 500_000_000;
const EXPORT_PAGE_SIZE = 2000;

const IMPORT_SOURCE = "custom-import";

const exportedSchema = z.object({
  id: z.number(),
  url: z.string().nullable(),
  title: z.string(),
  summary: z.string(),
  publisher: z.string(),
  publishedAt: isoTime,
  categories: z.array(z.string()),
  language: z.string(),
  storyId: z.string().nullable(),
  topic: z.string().nullable(),
});

const importCommand = targetCommand("import", "store articles from a JSON Lines file")
  .argument("<file>", "lines of { url, title, summary?, publisher?, publishedAt?, categories?, language?, provider? }")
  .action(async (file, options) => {
    const lines = readJsonLines(decodeFile(await readFile(file, MAX_FILE_BYTES)));
    const report = await withTarget(options, "brings own data", ({ db }) => importLines(db, lines));

    printResult(options, report, ({ stored, updated, duplicate, erased, skipped }) => [
      `Stored ${counted(stored, "new article")}${details({ updated, duplicate, erased, skipped: skipped.length })}.`,
      ...firstFew(skipped.map(({ line, reason }) => `line ${line}: ${reason}`)),
      ...stored + updated > 0 ? ["To make their stories and facts, run: factloom work"] : [],
    ]);
    if (report.skipped.length === lines.length) throw new FactloomError("bad_file", `${file} has no usable article.`);
  });

async function importLines(db: Db, lines: JsonLine[]) {
  await ensureWire(db, IMPORT_SOURCE, "Imported articles");
  const results = await pushArticles(db, IMPORT_SOURCE, lines.map((line) => "value" in line ? line.value : null));

  const report = { stored: 0, updated: 0, duplicate: 0, erased: 0, skipped: [] as { line: number; reason: string }[] };
  results.forEach((result, index) => {
    const source = lines[index]!;
    if (result.outcome !== "skipped") report[result.outcome]++;
    else report.skipped.push({ line: source.line, reason: "problem" in source ? source.problem : result.reason });
  });
  return report;
}

const exportCommand = targetCommand("export", "print every article as JSON Lines, with its story and topic")
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      for (let lastId: number | undefined = 0; lastId !== undefined;) {
        const page: z.infer<typeof exportedSchema>[] = z.array(exportedSchema).parse(
          await dataOf(db.rpc("export_articles", { after_id: lastId, max_count: EXPORT_PAGE_SIZE })),
        );
        for (const { id: _, ...article } of page) printJson(article);
        lastId = page.at(-1)?.id;
      }
    })
  );

export const articlesCommand = new Command("articles").description("move articles in and out")
  .addCommand(importCommand).addCommand(exportCommand);
