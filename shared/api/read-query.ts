import type { z } from "zod";
import { parseInput } from "../platform/http.ts";

/** A query string, by a schema that was written for typed values. A misspelt filter is refused, not ignored. */
export function readQuery(request: Request, schema: z.ZodObject): unknown {
  const { searchParams } = new URL(request.url);
  const values = [...new Set(searchParams.keys())].map((name) => {
    const field = Object.hasOwn(schema.shape, name) ? schema.shape[name] : undefined;
    const readings = readingsOf(searchParams.getAll(name));
    return [name, readings.find((value) => field?.safeParse(value).success) ?? readings.at(-1)];
  });
  return parseInput(Object.fromEntries(values), schema.strict());
}

/** What some text may stand for. If none will do, the last is the one to complain of. */
function readingsOf(texts: string[]): unknown[] {
  const [text = ""] = texts;
  const list = texts.flatMap((text) => text.split(","));
  if (texts.length > 1) return [list];
  return /^(true|false|-?(0|[1-9]\d{0,14}))$/.test(text) ? [list, text, JSON.parse(text)] : [list, text];
}
