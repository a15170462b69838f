import type { SeedTable } from "../../shared/seeding/parsing/entries.ts";
import type { SheetMapping } from "../../shared/seeding/parsing/mapping.ts";

type Table = Omit<SeedTable, "entries">;

export const namingColumnsOf = (tables: Table[]) => tables.flatMap(({ nameColumn }) => nameColumn?.split(" + ") ?? []);

/** The columns that would give facts. */
export const usedColumnsOf = (tables: Table[]) =>
  tables.flatMap(({ columns }) => columns)
    .filter(({ looksPrivate, isBookkeeping }) => !looksPrivate && !isBookkeeping).map(({ name }) => name);

/**
 * The mapping with one column switched on or off. Only `include` overrules the reader about a column, and it drops all
 * that it does not name. So it is used only for a column that the reader withheld, and names just those now in use.
 */
export function withColumn(tables: Table[], mapping: SheetMapping, column: string, isUsed: boolean): SheetMapping {
  const without = (names: string[] = []) => names.filter((name) => name !== column);
  const { include, exclude = [] } = mapping;
  if (!isUsed) return { ...mapping, exclude: [...without(exclude), column] };
  if (!include && exclude.includes(column)) return { ...mapping, exclude: without(exclude) };
  return { ...mapping, exclude: without(exclude), include: [...without(include ?? usedColumnsOf(tables)), column] };
}
