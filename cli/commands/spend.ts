import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { TASKS } from "../../shared/models/model-settings.ts";
import { EFFORTS, listModels, setModelPrice } from "../../shared/models/price-list.ts";
import { PROVIDER_NAMES } from "../../shared/models/providers.ts";
import { getSpend, type Spend } from "../../shared/models/spend.ts";
import { WAITS } from "../../shared/models/waits.ts";
import { describeWaiting, dollars } from "../model-notes.ts";
import { targetCommand, wholeNumber } from "../options.ts";
import { columns, counted, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

const LIMIT_LABELS = { daily_cap: "all", workspace_share: "its part", news_share: "news", seed_share: "seeding" };

const show = targetCommand("show", "show today's spend against the cap, totals by purpose, and what waits")
  .option("--days <n>", "how many UTC days the totals cover", wholeNumber(1, 3660), 30)
  .action((options) =>
    withTarget(
      options,
      "reads",
      async ({ db }) => printResult(options, await getSpend(db, options.days), describeSpend),
    )
  );

function describeSpend({ capUsd, limits, days, totalUsd, byPurpose, waiting }: Spend): string[] {
  const hasWorkspaces = limits.some(({ name }) => name === "workspace_share");
  const today = limits.map(({ workspaceId, name, spentUsd, limitUsd }) => [
    `  ${hasWorkspaces && name !== "daily_cap" ? `${workspaceId ?? "shared"}: ` : ""}${LIMIT_LABELS[name]}`,
    `${dollars(spentUsd)} of ${dollars(limitUsd)}`,
  ]);
  const totals = byPurpose.map(({ purpose, model, calls, failedCalls, inputTokens, outputTokens, costUsd }) => [
    `  ${purpose}`,
    model,
    ...[calls, failedCalls, inputTokens, outputTokens].map((count) => count.toLocaleString("en")),
    dollars(costUsd),
  ]);
  const heading = ["  purpose", "model", "calls", "failed", "tokens in", "tokens out", "cost"];

  return [
    ...capUsd > 0 ? ["Today (UTC):", ...columns(today)] : [`${WAITS.models_off.cause} ${WAITS.models_off.remedy}`],
    `Last ${counted(days, "day")}: ${dollars(totalUsd)}`,
    ...totals.length > 0 ? columns([heading, ...totals]) : [],
    ...describeWaiting(waiting),
  ];
}

const models = targetCommand("models", "list the models that have a price, in dollars per million tokens")
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      const list = await listModels(db);
      printResult(options, list, ({ models, unpriced }) => [
        ...columns([
          ["model", "provider", "in", "out", "priced on", "effort", "tasks"],
          ...models.map(({ name, provider, prices, pricedOn, reasoningEffort = "", tasks }) => [
            name,
            provider,
            dollars(prices.input),
            dollars(prices.output),
            pricedOn,
            reasoningEffort,
            tasks.length === TASKS.length ? "all" : tasks.join(", "),
          ]),
        ]),
        ...unpriced.map((name) => `${name} is chosen, but has no price. See: factloom spend price --help`),
      ]);
    })
  );

function perMillion(text: string): number {
  if (/^\d{1,4}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give dollars per million tokens, such as 0.25.");
}

const price = targetCommand("price", "add a model, or change its price, in dollars per million tokens")
  .argument("<model>", "its name at the provider")
  .addOption(new Option("--provider <name>", "who serves it; needed for a new model").choices(PROVIDER_NAMES))
  .requiredOption("--input <usd>", "the price of input; 0 for a local model", perMillion)
  .requiredOption("--output <usd>", "the price of output", perMillion)
  .option("--cached-input <usd>", "the price of cached input (default: as --input)", perMillion)
  .addOption(
    new Option("--effort <level>", "the reasoning effort to ask for")
      .choices(EFFORTS),
  )
  .action((model, options) =>
    withTarget(options, "writes", async ({ db }) => {
      const { input, output, cachedInput, effort: reasoningEffort } = options;
      const priced = await setModelPrice(db, {
        model,
        provider: options.provider,
        input,
        output,
        cachedInput,
        reasoningEffort,
      });
      printResult(options, priced, ({ provider }) =>
        `${model} at ${provider}: ${dollars(input)} in and ${dollars(output)} out, per million tokens.`);
    })
  );

export const spendCommand = new Command("spend").description("see what models cost, and set their prices")
  .addCommand(show, { isDefault: true }).addCommand(models).addCommand(price);
