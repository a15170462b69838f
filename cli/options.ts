import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { validate as isUuid } from "uuid";
import { parseDate } from "../shared/text/dates.ts";

export function command(name: string, description: string) {
  return new Command(name).description(description).option("--json", "print the result as JSON");
}

export function localCommand(name: string, description: string) {
  return command(name, description)
    .addOption(
      new Option("--data <dir>", "use the embedded store in this folder").conflicts("dbUrl").argParser(notEmpty),
    )
    .option("--db-url <url>", "use a plain Postgres database", notEmpty);
}

/** A command that works on a store, wherever that is. */
export function targetCommand(name: string, description: string) {
  return localCommand(name, description).addOption(
    new Option("--remote", "use the Supabase project in SUPABASE_URL and SUPABASE_SECRET_KEY").conflicts([
      "data",
      "dbUrl",
    ]),
  );
}

export function wholeNumber(minimum: number, maximum: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= minimum && Number(text) <= maximum) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${minimum} to ${maximum}.`);
  };
}

export function storyId(text: string): string {
  if (isUuid(text)) return text;
  throw new InvalidArgumentError("Give an id from: factloom stories list");
}

export function workspaceId(text: string): string {
  if (isUuid(text)) return text;
  throw new InvalidArgumentError("Give an id from: factloom workspace list");
}

export function instant(text: string): string {
  const date = parseDate(text);
  if (date) return date.toISOString();
  throw new InvalidArgumentError("Give a time such as 2027-01-31 or 2027-01-31T09:30Z.");
}

// An unset shell variable must not send a command to the default store.
function notEmpty(text: string): string {
  if (text === "") throw new InvalidArgumentError("It is empty.");
  return text;
}
