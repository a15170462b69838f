import { z } from "zod";
import { dataOf } from "../../shared/platform/database.ts";
import { noteFailingProviders, noteIfPaused } from "../intake-notes.ts";
import { targetCommand } from "../options.ts";
import { columns, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

const statusSchema = z.object({
  sources: z.number(),
  polledSources: z.number(),
  failingSources: z.number(),
  articles: z.number(),
  unplacedArticles: z.number(),
  stories: z.number(),
  storiesWithoutTopic: z.number(),
  facts: z.number(),
  pendingFacts: z.number(),
  disputedFacts: z.number(),
  challenges: z.number(),
  queued: z.number(),
  deadLetters: z.number(),
  megabytes: z.number(),
});

const inWords = (name: string) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const statusCommand = targetCommand("status", "count what the store holds and what waits")
  .action((options) =>
    withTarget(options, "reads", async ({ db, name }) => {
      const status = statusSchema.parse(await dataOf(db.rpc("store_status")));
      const rows = Object.entries(status).map(([key, count]) => [inWords(key), count.toLocaleString("en")]);
      printResult(options, status, () => columns([["store", name], ...rows]));
      await noteFailingProviders(db);
      await noteIfPaused(db);
    })
  );
