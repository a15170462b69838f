import { FactloomError } from "../platform/errors.ts";

export type JsonLine = { line: number; value: unknown } | { line: number; problem: string };

/** One entry for each line that is not blank. A bad line costs only itself. */
export function readJsonLines(text: string): JsonLine[] {
  if (/^\s*(?:\[|\{\s*\n)/.test(text)) {
    throw new FactloomError("bad_file", "The file is JSON, not JSON Lines. Put each record on one line of its own.");
  }
  return text.split(/\r\n?|\n/).flatMap((source, index): JsonLine[] => {
    if (!source.trim()) return [];
    try {
      return [{ line: index + 1, value: JSON.parse(source.trim()) }];
    } catch {
      return [{ line: index + 1, problem: "The line is not valid JSON." }];
    }
  });
}
