import { type Command, Option, type OptionValues } from "@commander-js/extra-typings";
import { SOURCE_TYPES, TIERS } from "../shared/catalog/description.ts";

/** The options are named as the fields of a SourceFilter. */
export function withSourceFilters<Options extends OptionValues>(command: Command<[], Options>) {
  return command
    .option("--region <code>", "only this country, such as GB")
    .option("--language <tag>", "only this language, such as pt")
    .option("--category <label>", "only this category")
    .addOption(new Option("--tier <tier>", "only this tier").choices(TIERS))
    .addOption(new Option("--type <type>", "only this type").choices(SOURCE_TYPES))
    .option("--search <text>", "only those with this in their name, id or site")
    .option("--ingest-enabled-only", "only those that are polled even if no tenant selects them");
}
