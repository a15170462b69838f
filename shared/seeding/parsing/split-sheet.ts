import { isFilled, type Row } from "../../files/sheet.ts";
import { columnKinds, contrastOf, filledCount, isSameRow, kindOf, widthOf } from "./cell-kinds.ts";

/** Few, since a sheet may have an empty row after every other. */
const COMPARED_ROWS = 20;

/** The rows of each table on a sheet. An empty row or column ends a table only if another plainly begins there. */
export function splitSheet(rows: Row[], hiddenRows: number[] = []): Row[][] {
  const stacked: Row[][] = [];
  for (const block of blocksOf(rows, new Set(hiddenRows))) {
    const above = stacked.at(-1);
    if (!above || opensTable(block, above)) stacked.push(block);
    else for (const row of block) above.push(row);
  }
  return stacked.flatMap(splitSideBySide);
}

/** Runs of rows with no empty row among them. A title stays with what follows it. */
function blocksOf(rows: Row[], hiddenRows: Set<number>): Row[][] {
  const blocks: Row[][] = [];
  rows.forEach((row, index) => {
    const block = blocks.at(-1);
    const isNext = rows[index - 1]?.number === row.number - 1 || hiddenRows.has(row.number - 1);
    if (block && (isNext || (block.length === 1 && filledCount(block[0]!) === 1))) block.push(row);
    else blocks.push([row]);
  });
  return blocks;
}

function opensTable(block: Row[], above: Row[]): boolean {
  const wide = (rows: Row[]) => rows.slice(0, COMPARED_ROWS).filter((row) => filledCount(row) > 1);
  const [head, ...body] = wide(block);
  if (!head || body.length === 0) return false;
  const earlier = wide(above);
  if (earlier.length < 2 || earlier.some((row) => isSameRow(row, head))) return false;

  const own = contrastOf(head, columnKinds(body));
  if (own.values > 0) return false;
  // "unmeasured" beneath "Height" is a value: an author's headings start alike.
  const startsSmall = (row: Row) => /^\p{Ll}/u.test(String(row.cells.findLast(isFilled)));
  if (startsSmall(head) && !startsSmall(earlier[0]!)) return false;
  const hasWords = head.cells.filter((cell) => kindOf(cell) === "text").length > 1;
  const isAllWords = head.cells.every((cell) => ["text", "empty"].includes(kindOf(cell)));
  if (own.labels > 0 && (isAllWords || own.labels > 1)) return true;
  if (!hasWords || !isAllWords) return false;
  const inherited = contrastOf(head, columnKinds(earlier.slice(1)));
  const hasTitle = head !== block[0];
  return inherited.labels > 0 || (hasTitle && earlier.every((row) => filledCount(row) !== filledCount(head)));
}

function splitSideBySide(rows: Row[]): Row[][] {
  const used = Array.from({ length: widthOf(rows) }, (_, column) => rows.some(({ cells }) => isFilled(cells[column])));
  for (let gap = 2; gap < used.length - 2; gap++) {
    if (used[gap] || !used[gap + 1] || !used[gap + 2] || used.slice(0, gap).filter(Boolean).length < 2) continue;
    const side = (isLeft: boolean) =>
      rows.map(({ number, cells }) => ({ number, cells: cells.map((cell, at) => at < gap === isLeft ? cell : "") }))
        .filter(filledCount);
    const [left, right] = [side(true), side(false)];
    if (standApart(left, right, gap + 1)) return [left, ...splitSideBySide(right)];
  }
  return [rows];
}

/** The right side has names of its own, and either repeats a heading or runs to another length. */
function standApart(left: Row[], right: Row[], firstColumn: number): boolean {
  const [leftRows, rightRows] = [left, right].map((rows) => rows.filter((row) => filledCount(row) > 1)) as [
    Row[],
    Row[],
  ];
  const names = rightRows.map(({ cells }) => cells[firstColumn]);
  if (leftRows.length < 2 || names.length < 2 || new Set(names).size < names.length) return false;
  if (names.some((name) => kindOf(name) !== "text")) return false;
  const repeatsHeading = rightRows[0]!.cells.some((cell) => isFilled(cell) && leftRows[0]!.cells.includes(cell));
  const isUnbroken = rightRows.at(-1)!.number - rightRows[0]!.number === rightRows.length - 1;
  return repeatsHeading || (isUnbroken && leftRows.at(-1)!.number !== rightRows.at(-1)!.number);
}
