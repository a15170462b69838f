import { cleanLine, cleanParagraphs } from "../text/plain-text.ts";

/** What a cell shows. An empty one is "". */
export type Cell = string | number | boolean;

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  cells: Cell[];
}

/** A CSV file, a worksheet or a document's table. */
export interface Sheet {
  name?: string;
  /** Without the empty and the hidden ones. */
  rows: Row[];
  isDelimited?: boolean;
  /** A word whose letters depend on a code page that the file does not state. */
  guessedWord?: string;
  /** What the file holds but does not show, which is not read. Columns count from 0. */
  hidden?: { isWhole: boolean; rows: number[]; columns: number[] };
}

/** Stands in a formula's cell when the program that wrote the file left the result out. */
export const NOT_CALCULATED = "#NOT_CALCULATED!";

export const isFilled = (cell: Cell | undefined): cell is Cell => cell !== undefined && cell !== "";

/** Text that is safe to store and equal to any that looks the same. Line breaks stay. */
export function cleanCell(text: string): string {
  return (text.includes("\n") ? cleanParagraphs(text) : cleanLine(text)).normalize();
}

/** Without this, ten to the sixth would be read as 106. */
export function raised(text: string): string {
  return text.replace(/[\d+-]/g, (character) => "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"["0123456789+-".indexOf(character)]!);
}

/** "A" for 0, and "AA" for 26. */
export function columnLetters(index: number): string {
  return (index < 26 ? "" : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + index % 26);
}
