import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { validate as isUuid } from "uuid";
import { allFacts, CSV_HEADER, csvRowOf } from "../../shared/facts/export.ts";
import {
  approveFacts,
  editFact,
  retractFacts,
  type ReviewedFact,
  reviewFacts,
  STANDINGS,
} from "../../shared/facts/review.ts";
import { writeCsv } from "../../shared/files/csv.ts";
import { factSchema } from "../../shared/reading/shapes.ts";
import { storyId, targetCommand, wholeNumber } from "../options.ts";
import { counted, note, printJson, printResult } from "../output.ts";
import { collectPages, describeFact, MAX_LISTED } from "../reports.ts";
import { withTarget } from "../target.ts";
import { factsCheckCommand } from "./facts-check.ts";
import { factsSchemaCommand } from "./facts-schema.ts";

const idFrom = (list: string) => (text: string) => {
  if (isUuid(text)) return text;
  throw new InvalidArgumentError(`Give an id from: factloom ${list} list`);
};

const filteredCommand = (name: string, description: string) =>
  targetCommand(name, description)
    .option("--topic <topic>", "only this topic and its subcategories")
    .option("--story <id>", "only this story", storyId)
    .option("--language <tag>", "only this language")
    .addOption(
      new Option("--source-type <type>", "only facts of this origin").choices(factSchema.shape.sourceType.options),
    )
    .option("--workspace <id>", "what this workspace sees (default: what is shared)", idFrom("workspace"));

const STATUS_HELP = "a draft is validated and not yet published";

const list = filteredCommand("list", "list facts with their evidence, newest first")
  .addOption(new Option("--status <status>", STATUS_HELP).choices(STANDINGS).default("validated" as const))
  .option("--limit <n>", "how many", wholeNumber(1, MAX_LISTED), 20)
  .action(({ status, story, limit, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      const facts = await collectPages(limit, async (paging) => {
        const page = await reviewFacts(db, status, { ...options, storyId: story, ...paging });
        return [page.facts, page.cursor];
      });
      printResult(options, facts, () => facts.length > 0 ? facts.flatMap(describeReviewed) : "No facts.");
    })
  );

const exportCommand = filteredCommand("export", "print every fact with its evidence")
  .addOption(
    new Option("--status <status>", STATUS_HELP).choices([...STANDINGS, "all"] as const).default("validated" as const),
  )
  .addOption(
    new Option("--format <format>", "JSON Lines or CSV").choices(["jsonl", "csv"] as const).default("jsonl" as const)
      .conflicts("json"),
  )
  .action(({ status, story, format, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      let count = 0;
      let header: unknown[][] = [CSV_HEADER];
      // The line feed is console.log's own.
      const printCsv = (rows: unknown[][]) => console.log("%s", writeCsv([...header, ...rows]).slice(0, -1));
      for await (const facts of allFacts(db, status === "all" ? STANDINGS : [status], { ...options, storyId: story })) {
        if (format === "csv") printCsv(facts.map(csvRowOf));
        else facts.forEach((fact) => printJson(fact));
        count += facts.length;
        header = [];
      }
      if (format === "csv" && count === 0) printCsv([]);
      note(`Exported ${counted(count, "fact")}.`);
    })
  );

const rulingCommand = (name: string, description: string, rule: typeof retractFacts) =>
  targetCommand(name, description)
    .argument("<id...>", "up to 1,000", (text, ids: string[] = []) => [...ids, idFrom("facts")(text)])
    .action((ids, options) =>
      withTarget(options, "writes", async ({ db }) => {
        printResult(options, await rule(db, ids), (facts) => facts.flatMap(describeReviewed));
      })
    );

const edit = targetCommand("edit", "reword a fact, and approve it")
  .argument("<id>", "from: factloom facts list", idFrom("facts"))
  .argument("<statement>", "its new wording")
  .action((id, statement, options) =>
    withTarget(options, "writes", async ({ db }) => {
      printResult(options, await editFact(db, id, statement), describeReviewed);
    })
  );

function describeReviewed(fact: ReviewedFact): string[] {
  const { id, status, reason, isPublished, conflictsWith } = fact;
  return [
    ...describeFact(fact),
    ...conflictsWith.map((other) => `  against: ${other.statement}`),
    `  ${id} · ${status === "validated" && !isPublished ? "draft" : status}${reason ? ` (${reason})` : ""}`,
  ];
}

export const factsCommand = new Command("facts").description("read, export and rule on facts")
  .addCommand(list).addCommand(exportCommand)
  .addCommand(
    rulingCommand("retract", "withdraw facts and their challenges, so that no rerun restores them", retractFacts),
  )
  .addCommand(rulingCommand("approve", "validate facts that were disputed, rejected or retracted", approveFacts))
  .addCommand(edit).addCommand(factsSchemaCommand).addCommand(factsCheckCommand);
