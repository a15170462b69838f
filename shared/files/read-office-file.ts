import { FactloomError, messageOf } from "../platform/errors.ts";
import { readCsv } from "./csv.ts";
import { decodeFile } from "./decode.ts";
import type { Block } from "./docx.ts";
import { MAX_SHEET_CELLS, MAX_SHEET_ROWS, MAX_UNPACKED_BYTES } from "./limits.ts";
import { unpack } from "./office-package.ts";
import { cleanCell, isFilled, type Sheet } from "./sheet.ts";

export type OfficeFile = { sheets: Sheet[] } | { blocks: Block[] };

const DELIMITED_NAME = /\.(?:csv|tsv|tab|txt)$/i;
const PACKAGE_NAME = /\.(?:xlsx|xlsm|docx|docm)$/i;
const SAVE_AS = "Save it as XLSX, DOCX or CSV.";
const BYTE_ORDER_MARK = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;
/** Cyrillic, Greek or Chinese that was read as Windows-1252. No language that it serves has such a run. */
const OTHER_CODE_PAGE = /([\xa1-\xff])(?!\1{4})[\xa1-\xff]{4}/;

const refusal = (message: string) => new FactloomError("bad_file", message);

/** Reads by what the bytes are, since a name can be wrong. */
export async function readOfficeFile(name: string, bytes: Uint8Array, encoding?: string): Promise<OfficeFile> {
  if (bytes.length === 0) throw refusal("It is empty.");
  if (bytes.length > MAX_UNPACKED_BYTES) {
    throw new FactloomError("too_large", `It is larger than ${MAX_UNPACKED_BYTES / 1e6} MB. Split it.`);
  }
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "PK\x03\x04") return await readPackage(bytes);
  // Office keeps both its old formats and its encrypted files in one kind of container.
  if (signature === "\xd0\xcf\x11\xe0") {
    throw refusal(
      new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage")
        ? "It is encrypted. Save a copy without the password."
        : `It is in the old format of Excel or Word 97–2003. ${SAVE_AS}`,
    );
  }
  if (PACKAGE_NAME.test(name)) throw refusal(`It is corrupt, or is not what its name says. ${SAVE_AS}`);
  if (!DELIMITED_NAME.test(name) && /\.\w+$/.test(name)) throw refusal(`Its format is not supported. ${SAVE_AS}`);
  return { sheets: [readDelimited(bytes, encoding)] };
}

async function readPackage(bytes: Uint8Array): Promise<OfficeFile> {
  try {
    const parts = unpack(bytes);
    const has = (path: RegExp) => Object.keys(parts).some((name) => path.test(name));
    if (has(/^xl\/workbook\d*\.xml$/)) return { sheets: await (await import("./xlsx.ts")).readWorkbook(parts) };
    if (has(/^word\/document\d*\.xml$/)) return { blocks: await (await import("./docx.ts")).readDocument(parts) };
  } catch (error) {
    if (error instanceof FactloomError) throw error;
    throw refusal(`It is corrupt or cut short (${cleanCell(messageOf(error)).slice(0, 100)}). Save it again.`);
  }
  throw refusal(`It is an archive, but neither an Excel workbook nor a Word document. ${SAVE_AS}`);
}

/** Excel saves CSV in the computer's code page, and does not say which. */
function decodeDelimited(bytes: Uint8Array, stated?: string): { text: string; isGuessed?: boolean } {
  try {
    // One encoding may be given for a folder in which only some files need it.
    const text = decodeFile(bytes);
    if (!stated || text.length < bytes.length) return { text };
  } catch (error) {
    if (BYTE_ORDER_MARK.test(String.fromCharCode(...bytes.subarray(0, 3)))) throw error;
  }
  try {
    return { text: new TextDecoder(stated ?? "windows-1252", { fatal: true }).decode(bytes), isGuessed: !stated };
  } catch {
    throw refusal(`It cannot be read as "${stated}". An encoding has a name such as windows-1250 or shift_jis.`);
  }
}

function readDelimited(bytes: Uint8Array, encoding?: string): Sheet {
  const { text, isGuessed } = decodeDelimited(bytes, encoding);
  const start = text.slice(0, 2000);
  if (/^%PDF|^\{\\rtf|^\s*(?:<(?:!doctype|html|table|\?xml)|\[?\s*\{\s*")/i.test(start) || /\0.?\0/s.test(start)) {
    throw refusal(`It is not a table of text. ${SAVE_AS}`);
  }
  if (isGuessed && OTHER_CODE_PAGE.test(text)) {
    throw refusal("Its text is neither Unicode nor Windows-1252. Save it as CSV UTF-8, or give --encoding.");
  }

  // Counted by their marks, since reading a file of nothing but commas would take more memory than there is.
  if (occursMoreThan(MAX_SHEET_ROWS, /\r\n?|\n/g, text) || occursMoreThan(MAX_SHEET_CELLS, /[,;\t|]/g, text)) {
    const limits = `${MAX_SHEET_ROWS.toLocaleString("en")} lines or ${MAX_SHEET_CELLS / 1e6} million cells`;
    throw new FactloomError("too_large", `It has more than ${limits}. Split it.`);
  }
  // People type a space after the delimiter, which leaves the next cell's quotation marks in it.
  const readCell = (cell: string) => cleanCell(cell.startsWith(' "') ? cell.replace(/^ "([^"]*)"$/, "$1") : cell);
  const rows = readCsv(text).map((line, index) => ({ number: index + 1, cells: line.map(readCell) }));
  const doubt = isGuessed ? text.search(/[\u0080-\uffff]/) : -1;
  const guessedWord = doubt < 0
    ? undefined
    : /[a-z]*[\u0080-\uffff][a-z\u0080-\uffff]*/i.exec(text.slice(Math.max(0, doubt - 20), doubt + 20))?.[0];
  return { rows: rows.filter(({ cells }) => cells.some(isFilled)), isDelimited: true, guessedWord };
}

function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  while (count <= limit && pattern.test(text)) count++;
  return count > limit;
}
