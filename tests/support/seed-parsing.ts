import { parseSeedFile } from "../../shared/seeding/parsing/parse-seed-file.ts";

/** A parsed file, with the views of it that tests compare. */
export async function parse(name, content, mapping) {
  const parsed = await parseSeedFile(
    name,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
    mapping,
  );
  const entries = parsed.tables.flatMap(({ entries }) => entries);
  const told = (notes) =>
    notes.map(({ origin, reason }) => `${origin.row ?? origin.sheet ?? origin.file}: ${reason}`).join("\n");
  return {
    ...parsed,
    entries,
    names: entries.map(({ name }) => name),
    records: entries.map(({ name, fields }) => [name, fields]),
    columns: parsed.tables.flatMap(({ columns }) => columns),
    whySkipped: told(parsed.skipped),
    remarked: told(parsed.remarks),
  };
}

export const parseCsv = (text, mapping) => parse("table.csv", text, mapping);
