import { Command } from "@commander-js/extra-typings";
import manifest from "../package.json" with { type: "json" };
import { FactloomError } from "../shared/platform/errors.ts";
import { note } from "./output.ts";

const COMMANDS = {
  start: async () => (await import("./commands/start.ts")).startCommand,
  ingest: async () => (await import("./commands/pipeline.ts")).ingestCommand,
  work: async () => (await import("./commands/pipeline.ts")).workCommand,
  run: async () => (await import("./commands/pipeline.ts")).runCommand,
  status: async () => (await import("./commands/status.ts")).statusCommand,
  stories: async () => (await import("./commands/stories.ts")).storiesCommand,
  facts: async () => (await import("./commands/facts.ts")).factsCommand,
  challenges: async () => (await import("./commands/challenges.ts")).challengesCommand,
  seed: async () => (await import("./commands/seed.ts")).seedCommand,
  articles: async () => (await import("./commands/articles.ts")).articlesCommand,
  catalog: async () => (await import("./commands/catalog.ts")).catalogCommand,
  sources: async () => (await import("./commands/sources.ts")).sourcesCommand,
  feed: async () => (await import("./commands/feed.ts")).feedCommand,
  wire: async () => (await import("./commands/wire.ts")).wireCommand,
  taxonomy: async () => (await import("./commands/taxonomy.ts")).taxonomyCommand,
  queue: async () => (await import("./commands/queue.ts")).queueCommand,
  spend: async () => (await import("./commands/spend.ts")).spendCommand,
  config: async () => (await import("./commands/config.ts")).configCommand,
  operator: async () => (await import("./commands/operator.ts")).operatorCommand,
  workspace: async () => (await import("./commands/workspace.ts")).workspaceCommand,
  console: async () => (await import("./commands/console.ts")).consoleCommand,
  deploy: async () => (await import("./commands/deploy.ts")).deployCommand,
  doctor: async () => (await import("./commands/doctor.ts")).doctorCommand,
};

// Loading every command's libraries would take longer than most commands do.
const named = Object.entries(COMMANDS).find(([name]) => name === Deno.args[0])?.[1];
const program = new Command("factloom").description(manifest.description).version(manifest.version);
for (const load of named ? [named] : Object.values(COMMANDS)) program.addCommand(await load());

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
