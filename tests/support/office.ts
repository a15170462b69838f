import { strToU8, zipSync } from "fflate";
import { columnLetters } from "../../shared/files/sheet.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const escaped = (text) => `${text}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
const relations = (targets) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${
    targets.map(([type, target], index) =>
      `<Relationship Id="r${index}" Type="${RELATIONS}/${type}" Target="${target}"/>`
    ).join("")
  }</Relationships>`;
const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`;

/**
 * An XLSX file, with shared strings and a style on every cell, as Excel writes a formatted sheet.
 * A cell is a value, `{ value, format }`, or `{ type, xml }` for its raw content.
 */
export function workbook(sheets, { isFrom1904 = false } = {}) {
  const [strings, formats] = [new Map(), new Map([["General", 0]])];
  const idIn = (table, key) => table.get(key) ?? table.set(key, table.size).size - 1;
  function cellXml(cell, reference) {
    if (cell === null) return "";
    const { value, format = "General", type = "n", xml } = typeof cell === "object" ? cell : { value: cell };
    const start = `<c r="${reference}" s="${idIn(formats, format)}"`;
    if (typeof value === "string") return `${start} t="s"><v>${idIn(strings, value)}</v></c>`;
    if (typeof value === "boolean") return `${start} t="b"><v>${Number(value)}</v></c>`;
    return xml ? `${start} t="${type}">${xml}</c>` : `${start}><v>${value}</v></c>`;
  }
  function sheetXml({ rows, hiddenRows = [], hiddenColumns = [], merges = [], moreRows = "" }) {
    const lines = rows.map((cells, row) =>
      `<row r="${row + 1}"${hiddenRows.includes(row + 1) ? ' hidden="1"' : ""}>${
        cells.map((cell, column) => cellXml(cell, columnLetters(column) + (row + 1))).join("")
      }</row>`
    );
    return `<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main"><dimension ref="A1:Z1048576"/>
      <cols>${hiddenColumns.map((column) => `<col min="${column}" max="${column}" hidden="1"/>`).join("")}</cols>
      <sheetData>${lines.join("")}${moreRows}</sheetData>
      <mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells></worksheet>`;
  }

  const worksheets = sheets.map((sheet, index) => [`xl/worksheets/sheet${index}.xml`, sheetXml(sheet)]);
  return zipped({
    "[Content_Types].xml": CONTENT_TYPES,
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": relations([
      ...sheets.map((_, index) => ["worksheet", `worksheets/sheet${index}.xml`]),
      ["sharedStrings", "sharedStrings.xml"],
      ["styles", "styles.xml"],
    ]),
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><workbookPr date1904="${Number(isFrom1904)}"/><sheets>${
      sheets.map(({ name = "Sheet1", state = "visible" }, index) =>
        `<sheet name="${escaped(name)}" sheetId="${index + 1}" state="${state}" r:id="r${index}"/>`
      ).join("")
    }</sheets></workbook>`,
    "xl/sharedStrings.xml": `<sst>${
      [...strings.keys()].map((text) => `<si><t>${escaped(text)}</t></si>`).join("")
    }</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${
      [...formats].slice(1).map(([code, id]) => `<numFmt numFmtId="${163 + id}" formatCode="${escaped(code)}"/>`).join(
        "",
      )
    }</numFmts><cellXfs>${
      [...formats].map(([, id]) => `<xf numFmtId="${id && 163 + id}"/>`).join("")
    }</cellXfs></styleSheet>`,
    ...Object.fromEntries(worksheets),
  });
}

export const run = (text, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;
/** Content that starts with a tag is markup. */
export const paragraph = (content, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<w:") ? content : run(content)}</w:p>`;
export const heading = (text, level = 1) => paragraph(text, `<w:pStyle w:val="Heading${level}"/>`);
export const item = (content, level = 0) =>
  paragraph(content, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`);
export const table = (rows) =>
  `<w:tbl>${
    rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`).join("")
  }</w:tbl>`;

/** A DOCX file with this body. It has a comment, a footnote and a hidden style ("Aside") for the body to refer to. */
export function wordDocument(...body) {
  const part = (name, xml) => `<w:${name} xmlns:w="${SCHEMAS}/wordprocessingml/2006/main">${xml}</w:${name}>`;
  const levels = [0, 1].map((level) => `<w:lvl w:ilvl="${level}"><w:numFmt w:val="bullet"/></w:lvl>`).join("");
  return zipped({
    "[Content_Types].xml": CONTENT_TYPES,
    "_rels/.rels": relations([["officeDocument", "word/document.xml"]]),
    "word/document.xml": part("document", `<w:body>${body.join("")}</w:body>`),
    "word/numbering.xml": part(
      "numbering",
      `<w:abstractNum w:abstractNumId="0">${levels}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
    ),
    "word/styles.xml": part(
      "styles",
      `<w:style w:type="character" w:styleId="Hidden"><w:rPr><w:vanish/></w:rPr></w:style>
       <w:style w:type="character" w:styleId="Aside"><w:basedOn w:val="Hidden"/></w:style>`,
    ),
    "word/comments.xml": part("comments", `<w:comment w:id="1">${paragraph("secret comment")}</w:comment>`),
    "word/footnotes.xml": part("footnotes", `<w:footnote w:id="1">${paragraph("secret footnote")}</w:footnote>`),
  });
}
