import { z } from "zod";
import type { SeedTable, TopicLabel, WrittenChallenge } from "../parsing/entries.ts";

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
  return entries.map(({ name, fields, challenge, origin, topicLabels }) => {
    const cellsThat = (areWithheld: boolean) =>
      Object.fromEntries(Object.entries(fields).filter(([column]) => withheldColumns.has(column) === areWithheld));
    return {
      name,
      fields: cellsThat(false),
      withheld: cellsThat(true),
      challenge,
      row: origin.row,
      ...filingOf(topicLabels),
    };
  });
}

export const cellsOf = ({ fields, withheld }: Row): Cells => ({ ...fields, ...withheld });
