/** Where a person would look for something. Rows count from 1, as a spreadsheet shows them. */
export interface Origin {
  file: string;
  /** A workbook's sheet, or a document's table or list. A CSV file has none. */
  sheet?: string;
  row?: number;
}

/** A date is text such as "2016-01-10". A number with a unit is the text that its author saw: "25%", "$1,200". */
export type FieldValue = string | number | boolean;

/** Words that may name a topic. A guess, such as a sheet's name, is not worth auditing when it names none. */
export interface TopicLabel {
  label: string;
  isGuess: boolean;
}

/** A question as its author wrote it. If there are options, they are distinct and the answer is one of them. */
export interface WrittenChallenge {
  question: string;
  answer: string;
  options?: string[];
}

export interface SeedEntry {
  name: string;
  /** By column, without the name column and without empty cells. */
  fields: Record<string, FieldValue>;
  /** The most trusted first. */
  topicLabels: TopicLabel[];
  origin: Origin & { row: number };
  challenge?: WrittenChallenge;
}

export interface SeedColumn {
  name: string;
  /** A quantity is a number with a unit. A column of mixed values is text. */
  type: "text" | "number" | "quantity" | "date" | "boolean";
  /** Notes, e-mail addresses and the like, which stay unpublished unless a mapping includes them by name. */
  looksPrivate: boolean;
  /** It files or numbers the row (a category, a row number, a link), and so is not worth a fact. */
  isBookkeeping: boolean;
}

/** Entries that share their columns: a CSV file, a sheet, or a document's table or list. */
export interface SeedTable {
  /** As in the origin of its entries, and unique in its file. */
  sheet?: string;
  /** The heading of the column that names each entry, if there is one. */
  nameColumn?: string;
  /** The columns of the entries' fields, in the file's order. */
  columns: SeedColumn[];
  entries: SeedEntry[];
}

export interface Skipped {
  origin: Origin;
  reason: string;
}

export interface ParsedFile {
  file: string;
  tables: SeedTable[];
  /** Rows, paragraphs and sheets that gave no entry. */
  skipped: Skipped[];
  /** What the author should know about the entries that were made: a choice, a cell left out. */
  remarks: Skipped[];
}
