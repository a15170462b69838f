import { type Cell, isFilled, type Row } from "../../files/sheet.ts";
import { cleanLine, clip } from "../../text/plain-text.ts";
import { widthOf } from "./cell-kinds.ts";
import { plainWords } from "./heading-words.ts";

const MAX_HEADING_LENGTH = 200;

/** One heading for each column, all different, or "" where the header has none. */
export function headingsOf(header: Row[], body: Row[]): string[] {
  const width = Math.max(widthOf(header), widthOf(body));
  const hasValues = Array.from({ length: width }, (_, column) => body.some(({ cells }) => isFilled(cells[column])));
  const levels = header.map(({ cells }, level) =>
    labelsOf(cells, header.slice(level + 1), hasValues, header.length > 1)
  );

  const taken = new Set<string>();
  return hasValues.map((_, column) => {
    const heading = clip(levels.map((labels) => labels[column]!).reduce(joinLabels, ""), MAX_HEADING_LENGTH);
    let distinct = heading;
    for (let count = 2; heading && taken.has(distinct.toLowerCase()); count++) distinct = `${heading} ${count}`;
    taken.add(distinct.toLowerCase());
    return distinct;
  });
}

/** The lower label adds nothing if it is the upper one's end: a merged cell, or "m" beneath "height_m". */
function joinLabels(upper: string, lower: string): string {
  if (!upper) return lower;
  const isSaid = ["", "-", upper].includes(lower) || ` ${plainWords(upper)}`.endsWith(` ${plainWords(lower)}`);
  return isSaid ? upper : `${upper} ${lower}`;
}

function labelsOf(cells: Cell[], lower: Row[], hasValues: boolean[], isStacked: boolean): string[] {
  const first = cells.findIndex(isFilled);
  // A pivot table says what each level means in a column that is otherwise empty: "Age", then "Child" and "Adult".
  const axis = isStacked && first > 0 && !hasValues[first] ? `${cells[first]} ` : "";
  let group = "";
  return hasValues.map((_, column) => {
    const cell = cells[column];
    if (isFilled(cell)) return group = cleanLine(column === first ? `${cell}` : `${axis}${cell}`).replace(/ ?:$/, "");
    // The name of a group is written once, above the first of its columns.
    const isInGroup = lower[0] && isFilled(lower[0].cells[column]) && isFilled(lower[0].cells[column - 1]);
    return isInGroup ? group : group = "";
  });
}
