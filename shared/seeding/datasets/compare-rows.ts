import { type Cells, cellsOf, type Row, type StoredRow } from "./rows.ts";

/** Past this many pairs, namesakes that have all changed are paired in order and not by likeness. */
const MAX_PAIRS_WEIGHED = 2500;

export interface Comparison {
  /** Each row of the file that continues an entry. */
  pairs: Map<Row, StoredRow>;
  added: Row[];
  removed: StoredRow[];
}

/**
 * Which entry each row of a file continues. A name is not a key, since two rows may share one, so rows whose cells
 * agree are paired first. `formerNameOf` gives the name that a row would have had in the dataset.
 */
export function compareRows(rows: Row[], stored: StoredRow[], formerNameOf: (row: Row) => string): Comparison {
  const pairs = new Map<Row, StoredRow>();
  if (stored.length === 0) return { pairs, added: rows, removed: [] };

  const storedByName = Map.groupBy(stored, ({ name }) => name);
  for (const [name, namesakes] of Map.groupBy(rows, formerNameOf)) {
    const known = storedByName.get(name) ?? [];
    if (namesakes.length === 1 && known.length === 1) pairs.set(namesakes[0]!, known[0]!);
    else for (const [row, entry] of pairNamesakes(namesakes, known)) pairs.set(row, entry);
  }
  const continued = new Set(pairs.values());
  return {
    pairs,
    added: rows.filter((row) => !pairs.has(row)),
    removed: stored.filter((entry) => !entry.isRemoved && !continued.has(entry)),
  };
}

function pairNamesakes(rows: Row[], known: StoredRow[]): Map<Row, StoredRow> {
  const pairs = new Map<Row, StoredRow>();
  const free = new Set(known.toSorted((a, b) => Number(a.isRemoved) - Number(b.isRemoved)));
  const pair = (row: Row, entry: StoredRow | undefined) =>
    entry && !pairs.has(row) && free.delete(entry) && pairs.set(row, entry);

  const columnsOf = (some: Row[]) => new Set(some.flatMap((row) => Object.keys(cellsOf(row))));
  const common = [...columnsOf(rows).intersection(columnsOf(known))];
  const keyOf = (row: Row) => {
    const cells = cellsOf(row);
    return JSON.stringify([common.map((column) => cells[column]), questionOf(row)]);
  };
  const twins = Map.groupBy([...free].reverse(), keyOf);
  for (const row of rows) pair(row, twins.get(keyOf(row))?.pop());

  const changed = rows.filter((row) => !pairs.has(row));
  const left = [...free].filter(({ isRemoved }) => !isRemoved);
  if (changed.length * left.length > MAX_PAIRS_WEIGHED) changed.forEach((row, index) => pair(row, left[index]));
  else {
    changed.flatMap((row) => left.map((entry) => ({ row, entry, shared: sharedValues(row, entry) })))
      .sort((a, b) => b.shared - a.shared).forEach(({ row, entry }) => pair(row, entry));
  }
  return pairs;
}

function valuesOf(row: Row): unknown[] {
  return row.challenge ? [row.challenge.answer] : Object.values(cellsOf(row));
}

function sharedValues(row: Row, other: Row): number {
  const values = new Set(valuesOf(other));
  return valuesOf(row).filter((value) => values.has(value)).length;
}

/** Whether one row has all the values of the other, whatever their columns are called. */
export function areAlike(row: Row, other: Row): boolean {
  const [count, otherCount] = [valuesOf(row).length, valuesOf(other).length];
  return count + otherCount === 0 || sharedValues(row, other) >= Math.max(1, Math.min(count, otherCount));
}

const questionOf = ({ challenge }: Row) => JSON.stringify([challenge?.question, challenge?.answer, challenge?.options]);

function sameCells(cells: Cells, other: Cells): boolean {
  const columns = Object.keys(cells);
  return columns.length === Object.keys(other).length && columns.every((column) => cells[column] === other[column]);
}

export function hasSameContent(row: Row, entry: Row): boolean {
  return row.name === entry.name && row.topicId === entry.topicId && sameCells(row.fields, entry.fields) &&
    sameCells(row.withheld, entry.withheld) && questionOf(row) === questionOf(entry);
}

export function hasSamePlace(row: Row, entry: Row): boolean {
  return row.row === entry.row && row.labels.join("\0") === entry.labels.join("\0") &&
    (row.unmappedLabel ?? null) === entry.unmappedLabel;
}
