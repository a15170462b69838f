import { Command } from "@commander-js/extra-typings";
import manifest from "../package.json" with { type: "json" };
import { FactloomError } from "../shared/platform/errors.ts";
import { articlesCommand } from "./commands/articles.ts";
import { catalogCommand } from "./commands/catalog.ts";
import { configCommand } from "./commands/config.ts";
import { deployCommand } from "./commands/deploy.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { factsCommand } from "./commands/facts.ts";
import { feedCommand } from "./commands/feed.ts";
import { operatorCommand } from "./commands/operator.ts";
import { ingestCommand, runCommand, workCommand } from "./commands/pipeline.ts";
import { queueCommand } from "./commands/queue.ts";
import { startCommand } from "./commands/start.ts";
import { statusCommand } from "./commands/status.ts";
import { storiesCommand } from "./commands/stories.ts";
import { taxonomyCommand } from "./commands/taxonomy.ts";
import { wireCommand } from "./commands/wire.ts";
import { note } from "./output.ts";

const program = new Command("factloom").description(manifest.description).version(manifest.version);
for (
  const command of [
    startCommand,
    ingestCommand,
    workCommand,
    runCommand,
    statusCommand,
    storiesCommand,
    factsCommand,
    articlesCommand,
    catalogCommand,
    feedCommand,
    wireCommand,
    taxonomyCommand,
    queueCommand,
    configCommand,
    operatorCommand,
    deployCommand,
    doctorCommand,
  ]
) program.addCommand(command);

try {
  await program.parseAsync(Deno.args, { from: "user" });
} catch (error) {
  // A reader such as `head` closes the pipe once it has enough.
  if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
  if (!(error instanceof FactloomError)) throw error;
  note(`error: ${error.message}`);
  Deno.exit(1);
}
// An idle connection or a DNS look-up that timed out would keep the process waiting.
Deno.exit();
