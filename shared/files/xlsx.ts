import { strFromU8 } from "fflate";
import { type Cell as StoredCell, parseCellRef, readXlsx, type Sheet as Worksheet } from "hucre/xlsx";
import { FactloomError } from "../platform/errors.ts";
import { childrenOf, parseXml } from "../text/xml.ts";
import { MAX_SHEET_CELLS } from "./limits.ts";
import { type Parts, repack } from "./office-package.ts";
import { type Cell, cleanCell, isFilled, NOT_CALCULATED, raised, type Row, type Sheet } from "./sheet.ts";
import { shownValue } from "./shown-value.ts";

export async function readWorkbook(parts: Parts): Promise<Sheet[]> {
  const plain = plainStylesOf(strFromU8(parts["xl/styles.xml"] ?? new Uint8Array()));
  // The library keeps a record for each cell that has a style, and of a style only its number format matters here.
  const unstyled = (xml: string) => xml.replace(/(<c r="\w+") s="(\d+)"/g, (cell, bare, id) => plain[id] ? bare : cell);
  const archive = repack(parts, /worksheets\/[^/]+\.xml$/i, (xml) => unstyled(withinUsedRange(xml)));
  const { sheets, dateSystem } = await readXlsx(archive, { readStyles: true });
  return sheets.map((sheet) => readSheet(sheet, dateSystem === "1904"));
}

/** For each cell style, whether it leaves numbers as they are. */
function plainStylesOf(stylesXml: string): boolean[] {
  const [styles] = parseXml(stylesXml.slice(stylesXml.indexOf("<cellXfs"), stylesXml.indexOf("</cellXfs>")));
  return childrenOf(styles, "xf").map(({ attributes }) => attributes.numfmtid === "0");
}

/** The library fills a grid up to the farthest cell, and formatting alone can put one a million rows down. */
function withinUsedRange(xml: string): string {
  const used = xml.replace(/<(?:\w+:)?c r="\w+"[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, "");
  let [height, width] = [0, 0];
  for (const [, reference] of used.matchAll(/ r="([A-Z]+\d+)"/g)) {
    const { row, col } = parseCellRef(reference!);
    height = Math.max(height, row + 1);
    width = Math.max(width, col + 1);
  }
  if (height * width <= MAX_SHEET_CELLS) return used;
  throw new FactloomError(
    "too_large",
    `A sheet spans ${height} rows and ${width} columns, and the limit is ${MAX_SHEET_CELLS / 1e6} million cells. ` +
      "Split it, or delete a stray cell far from the rest.",
  );
}

function readSheet(sheet: Worksheet, isFrom1904: boolean): Sheet {
  const name = cleanCell(sheet.name);
  if (sheet.hidden || sheet.veryHidden) return { name, rows: [], hidden: { isWhole: true, rows: [], columns: [] } };

  const grid = sheet.rows.map((values, row) =>
    values.map((value, column) => {
      const stored = sheet.cells?.get(`${row},${column}`);
      return shownValue(contentOf(stored) ?? value, stored?.style?.numFmt, isFrom1904);
    })
  );
  repeatMergedCells(grid, sheet.merges);

  const hiddenColumns = (grid[0] ?? []).map((_, column) => column).filter((column) =>
    (sheet.columns?.[column]?.hidden || sheet.columns?.[column]?.width === 0) &&
    grid.some((cells) => isFilled(cells[column]))
  );
  const rows: Row[] = [];
  const hiddenRows: number[] = [];
  grid.forEach((cells, index) => {
    for (const column of hiddenColumns) cells[column] = "";
    if (!cells.some(isFilled)) return;
    const { hidden, height } = sheet.rowDefs?.get(index) ?? {};
    if (hidden || height === 0) hiddenRows.push(index + 1);
    else rows.push({ number: index + 1, cells });
  });
  return { name, rows, hidden: { isWhole: false, rows: hiddenRows, columns: hiddenColumns } };
}

function contentOf(cell: StoredCell | undefined): string | undefined {
  if (cell?.formula !== undefined && cell.value === null) return NOT_CALCULATED;
  return cell?.richText?.map(({ text, font }) => font?.vertAlign === "superscript" ? raised(text) : text).join("");
}

/** A cell that is merged down several rows speaks for each of them. */
function repeatMergedCells(grid: Cell[][], merges: Worksheet["merges"] = []): void {
  for (const { startRow, endRow, startCol } of merges) {
    const value = grid[startRow]?.[startCol];
    if (!isFilled(value)) continue;
    for (let row = startRow + 1; row <= endRow && grid[row]?.[startCol] === ""; row++) grid[row]![startCol] = value;
  }
}
