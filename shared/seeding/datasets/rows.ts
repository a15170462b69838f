import { z } from "zod";
import type { FieldValue, SeedTable, TopicLabel, WrittenChallenge } from "../parsing/entries.ts";

const EMAIL_ADDRESS = /[^\s@]@[\p{L}\p{N}-]+\.\p{L}{2}/u;

export const cellsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

export type Cells = z.infer<typeof cellsSchema>;

/** An entry as a dataset holds it. */
export type Row = {
  name: string;
  fields: Cells;
  withheld: Cells;
  challenge?: WrittenChallenge | null;
  row: number;
  labels: string[];
  topicId: string | null;
  unmappedLabel?: string | null;
};

export type StoredRow = Row & { id: string; isRemoved: boolean; lacksFacts: boolean };

export type Filing = Pick<Row, "labels" | "topicId" | "unmappedLabel">;

/** A table's entries, with the cells that must give no fact set apart. */
export function rowsOf({ columns, entries }: SeedTable, filingOf: (labels: TopicLabel[]) => Filing): Row[] {
  const withheldColumns = new Set(columns.filter((c) => c.looksPrivate || c.isBookkeeping).map(({ name }) => name));
  // A column that is mostly addresses and is not private was asked for by name. Elsewhere an address is a stray.
  const strayColumns = new Set(
    columns.map(({ name }) => name).filter((name) => {
      const addresses = entries.filter(({ fields }) => hasAddress(fields[name])).length;
      return addresses > 0 && addresses * 2 <= entries.filter(({ fields }) => Object.hasOwn(fields, name)).length;
    }),
  );
  const isWithheld = ([column, value]: [string, FieldValue]) =>
    withheldColumns.has(column) || strayColumns.has(column) && hasAddress(value);

  return entries.map(({ name, fields, challenge, origin, topicLabels }) => {
    const cells = Object.entries(fields);
    const withheld = cells.filter(isWithheld);
    return {
      name,
      fields: withheld.length > 0 ? Object.fromEntries(cells.filter((cell) => !isWithheld(cell))) : fields,
      withheld: Object.fromEntries(withheld),
      challenge,
      row: origin.row,
      ...filingOf(topicLabels),
    };
  });
}

export const cellsOf = ({ fields, withheld }: Row): Cells => ({ ...fields, ...withheld });

function hasAddress(value: FieldValue | undefined): boolean {
  return typeof value === "string" && value.includes("@") && EMAIL_ADDRESS.test(value);
}
