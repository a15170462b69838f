import { InvalidArgumentError } from "@commander-js/extra-typings";
import { targetCommand, wholeNumber, workspaceId } from "./options.ts";

export const serialId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

/** A seed command that works within one workspace, or on what is shared. */
export function seedCommandOn(name: string, description: string) {
  return targetCommand(name, description).option(
    "--workspace <id>",
    "work in this workspace, not on shared content",
    workspaceId,
  );
}

export function budgetInDollars(text: string): number {
  if (/^\d{0,6}\.?\d{1,6}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give an amount of US dollars above 0, such as 2.50.");
}
