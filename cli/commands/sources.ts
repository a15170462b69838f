import { Command, Option } from "@commander-js/extra-typings";
import { z } from "zod";
import { createSources, HEALTH_STATES } from "../../shared/catalog/tenants/sources.ts";
import { dataOf } from "../../shared/platform/database.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { addCounts } from "../../shared/platform/steps.ts";
import { drain } from "../drain.ts";
import { CONFIRMATION, finishErasure } from "../erasure.ts";
import { callFunction } from "../functions.ts";
import { describeHealth } from "../health-table.ts";
import { noteIfPaused } from "../intake-notes.ts";
import { targetCommand, workspaceId } from "../options.ts";
import { columns, counted, details, note, printResult } from "../output.ts";
import { isoTime } from "../reports.ts";
import { INGEST } from "../stages.ts";
import { withTarget } from "../target.ts";

const health = targetCommand("health", "show how each source's polls have gone")
  .addOption(new Option("--status <status>", "only these").choices(HEALTH_STATES))
  .option("--workspace <id>", "only this workspace's sources", workspaceId)
  .action(({ status, workspace, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      const readPage = (cursor?: string) => createSources(db).listHealth({ status, workspace, cursor, limit: 1000 });
      let page = await readPage();
      const { totals, sources } = page;
      while (page.cursor) {
        page = await readPage(page.cursor);
        sources.push(...page.sources);
      }
      printResult(options, { totals, sources }, describeHealth);
    })
  );

const refresh = targetCommand("refresh", "read one feed afresh, with whatever else is due")
  .argument("<id>", "the source")
  .action((id, options) =>
    withTarget(options, "writes", async (target) => {
      const dueAt = isoTime.parse(await createSources(target.db).refresh(id));
      await drain(target, INGEST);
      const source = await dataOf(target.db.from("source_health").select().eq("id", id).maybeSingle());
      if (!source) {
        const gaveWay = `The catalog has the feed of ${id}, so its workspace now follows that source instead.`;
        return printResult(options, { id, status: "replaced" }, () => gaveWay);
      }
      if (!source.last_fetched_at || isoTime.parse(source.last_fetched_at) < dueAt) {
        await noteIfPaused(target.db);
        throw new FactloomError("postponed", `${id} cannot be polled yet. It is due from ${dueAt}.`);
      }
      const result = {
        id,
        status: source.status,
        articles24h: source.articles_24h,
        lastError: source.last_error_message,
      };
      printResult(options, result, () =>
        `${id}: ${result.status}, ${counted(result.articles24h ?? 0, "article")} in 24 hours.`);
      if (source.status === "failed") {
        throw new FactloomError("poll_failed", `${result.lastError}`);
      }
    })
  );

const icons = targetCommand("icons", "look now for the icons that the schedule would")
  .action((options) =>
    withTarget(options, "writes", async (target) => {
      const total = { found: 0, missing: 0, failed: 0, postponed: 0 };
      const describe = ({ found, missing, failed } = total) =>
        `Found the icons of ${counted(found, "site")}${details({ without: missing, unreachable: failed })}.`;
      while (true) {
        const { report, madeProgress } = await callFunction(target, "sync", z.record(z.string(), z.number()), {
          icons: true,
        });
        if (!madeProgress) break;
        addCounts(total, report);
        note(`${describe()} Working…`);
      }
      printResult(options, total, describe);
    })
  );

const erase = targetCommand("erase", "erase all that a source has brought, and all that was made from it")
  .argument("<id>", "the source")
  .option("--remove", "delete the source too, if it is a workspace's own")
  .requiredOption(...CONFIRMATION)
  .action((id, { remove, ...options }) =>
    withTarget(options, "writes", async (target) => {
      const erasure = await finishErasure(target, await createSources(target.db).erase(id, { remove }));
      printResult(options, erasure, () => `Erased ${remove ? `${id} and all that it` : `all that ${id}`} had brought.`);
    })
  );

const clean = targetCommand("clean", "prune expired logs and working state now")
  .action((options) =>
    withTarget(options, "writes", async ({ db }) => {
      printResult(options, await createSources(db).cleanUp(), ({ sourcesReset, rowsDeleted }) => [
        ...columns(Object.entries(rowsDeleted).map(([table, count]) => [table, `${counted(count, "row")} deleted`])),
        `Reset ${counted(sourcesReset, "source")} that nothing polls.`,
      ]);
    })
  );

export const sourcesCommand = new Command("sources").description("watch and look after sources")
  .addCommand(health, { isDefault: true }).addCommand(refresh).addCommand(icons).addCommand(erase).addCommand(clean);
