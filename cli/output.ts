import { stripVTControlCharacters } from "node:util";

/** Whatever reaches a terminal may hold outside text, which must not drive it. */
function safe(text: string): string {
  return stripVTControlCharacters(text).replace(/(?!\n)\p{Cc}/gu, " ");
}

/** Progress and remarks go to standard error, so that standard output is only the result. */
export function note(text: string): void {
  console.error("%s", safe(text));
}

export function printJson(value: unknown, indent?: number): void {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  console.log("%s", JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, escaped));
}

export function printResult<Result>(
  { json }: { json?: boolean },
  result: Result,
  describe: (result: Result) => string | string[],
): void {
  if (json) printJson(result, 2);
  else console.log("%s", safe([describe(result)].flat().join("\n")));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** Lines whose cells start in the same columns. */
export function columns(rows: (string | number)[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, index) => widths[index] = Math.max(widths[index] ?? 0, `${cell}`.length));
  return rows.map((row) => row.map((cell, index) => `${cell}`.padEnd(widths[index] ?? 0)).join("  ").trimEnd());
}

/** The first few of a long list, indented, and how many more there are. */
export function firstFew(lines: string[], total = lines.length, shown = 10): string[] {
  const more = total - Math.min(lines.length, shown);
  return [...lines.slice(0, shown), ...more > 0 ? [`and ${more.toLocaleString("en")} more`] : []].map((line) =>
    `  ${line}`
  );
}

/** " (2 failed, 1 empty)", leaving out what is zero. */
export function details(counts: Record<string, number | undefined>): string {
  const parts = Object.entries(counts).flatMap(([name, count]) => count ? [counted(count, name, name)] : []);
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}
