import { isFilled } from "../../files/sheet.ts";
import { cleanLine } from "../../text/plain-text.ts";
import { holdsEmailAddress, isAboutTheRow, looksPrivate, topicColumnsOf } from "./column-roles.ts";
import { type Column, readColumns, type Remark, remarkOnValues } from "./columns.ts";
import type { SeedEntry, TopicLabel } from "./entries.ts";
import { isSameHeading } from "./heading-words.ts";
import type { SheetMapping } from "./mapping.ts";
import { chooseNameColumns } from "./name-column.ts";
import { readQuestions } from "./questions.ts";
import { originOf, type Reading, titlesOf } from "./reading.ts";
import type { DataRow } from "./sort-rows.ts";

const MAX_NAME_LENGTH = 1000;
const MAX_VALUE_LENGTH = 32_767;
const MAX_LABEL_LENGTH = 100;

/** Rows under known headings, from a sheet or from a document's lists or sections. */
export interface Table {
  sheet?: string;
  headings: string[];
  rows: DataRow[];
  /** The headings and sheet name that stand over it, the nearest first. */
  titles: string[];
  /** Set where the layout itself says which headings name an entry. */
  namedBy?: string[];
}

/** Adds a table's entries to the file's, and accounts for each row that gives none. */
export function addTable(reading: Reading, table: Table, mapping: SheetMapping): void {
  const { sheet, headings, rows } = table;
  const remark: Remark = (reason, row) =>
    reading.parsed.remarks.push({ origin: originOf(reading, sheet, row), reason });
  const all = readColumns(headings, rows);
  for (const name of [...headings, ...all.map(({ name }) => name)]) if (name) reading.columnNames.add(name);
  const called = (names: string | string[] = []) =>
    [names].flat().flatMap((name) => all.filter((column) => isSameHeading(column.name, name)));
  const [stated, included, excluded] = [called(mapping.nameColumn), called(mapping.include), called(mapping.exclude)];
  const columns = all.filter((column) => !excluded.includes(column));
  const titles = [...table.titles, ...titlesOf(reading)];

  const found = readQuestions(columns, mapping.answerKey);
  const questions = stated.every((column) => column === found?.question) ? found : undefined;
  const naming = [stated, questions ? [questions.question] : [], called(table.namedBy)].find(({ length }) => length) ??
    chooseNameColumns(columns, titles, remark);
  const others = columns.filter((column) => !naming.includes(column));
  const topics = topicColumnsOf(others, called(mapping.topicColumn)[0]);
  const kept = others.filter((column) =>
    (!mapping.include || included.includes(column)) && !questions?.used.includes(column)
  );
  for (const column of kept) remarkOnValues(column, rows, remark);

  const guesses = titles.flatMap((title) => labelOf(title, true));
  const entries: SeedEntry[] = [];
  const findTwin = twinFinder();
  rows.forEach(({ number, sections = [] }, index) => {
    const origin = { ...originOf(reading, sheet), row: number };
    const challenge = questions?.challenges[index];
    if (typeof challenge === "string") return reading.parsed.skipped.push({ origin, reason: challenge });
    const entry: SeedEntry = {
      name: cleanLine(naming.map((column) => nameAt(column, index)).filter(Boolean).join(" ")),
      fields: Object.fromEntries(
        kept.map(({ name, values }) => [name, values[index]!]).filter(([, value]) => value !== ""),
      ),
      topicLabels: [
        ...labelOf(mapping.topic ?? "", false),
        ...topics.flatMap(({ column, isGuess }) => labelOf(`${column.values[index]}`, isGuess)),
        ...sections.flatMap((section) => labelOf(section, true)),
        ...guesses,
      ],
      origin,
      ...challenge && { challenge },
    };
    const reason = flawOf(entry, naming, naming.every((column) => included.includes(column))) ?? findTwin(entry);
    if (reason) reading.parsed.skipped.push({ origin, reason });
    else entries.push(entry);
  });
  if (entries.length === 0) return;

  reading.parsed.tables.push({
    ...sheet !== undefined && { sheet },
    ...naming.every(({ words }) => words) && { nameColumn: naming.map(({ name }) => name).join(" + ") },
    columns: kept.map((column) => ({
      name: column.name,
      type: column.type,
      looksPrivate: !included.includes(column) && looksPrivate(column),
      isBookkeeping: !included.includes(column) && (isAboutTheRow(column) ||
        topics.some((topic) => topic.column === column && !topic.isGuess)),
    })),
    entries,
  });
}

/** As written, since a film may be called "1.10" or "None". */
const nameAt = ({ cells, values }: Column, row: number) =>
  isFilled(values[row]) || /^\p{L}+$/u.test(`${cells[row]}`) ? `${cells[row]}` : "";

function labelOf(text: string, isGuess: boolean): TopicLabel[] {
  return text && text.length <= MAX_LABEL_LENGTH ? [{ label: cleanLine(text), isGuess }] : [];
}

function flawOf({ name, fields, challenge }: SeedEntry, naming: Column[], mayBeAddress: boolean): string | undefined {
  if (!name) return `It has nothing in "${naming[0]!.name}" to name it.`;
  if (name.length > MAX_NAME_LENGTH) return `Its name is longer than ${MAX_NAME_LENGTH} characters.`;
  const answers = challenge ? [challenge.answer, ...challenge.options ?? []] : [];
  if ([...Object.values(fields), ...answers].some((value) => `${value}`.length > MAX_VALUE_LENGTH)) {
    return `It has a value of more than ${MAX_VALUE_LENGTH} characters.`;
  }
  if (!mayBeAddress && [name, ...answers].some(holdsEmailAddress)) {
    return `It would make an e-mail address public. If that is meant, give --include "${naming[0]!.name}".`;
  }
}

/** Rows are compared only once a name comes again, which in most files is never. */
function twinFinder(): (entry: SeedEntry) => string | undefined {
  const firstByName = new Map<string, SeedEntry>();
  const rowByContent = new Map<string, number>();
  const contentOf = ({ name, fields, challenge }: SeedEntry) => JSON.stringify([name, fields, challenge]);
  return (entry) => {
    const first = firstByName.get(entry.name);
    if (!first) return void firstByName.set(entry.name, entry);
    const content = contentOf(entry);
    const twin = content === contentOf(first) ? first.origin.row : rowByContent.get(content);
    if (twin !== undefined) return `It repeats row ${twin}.`;
    rowByContent.set(content, entry.origin.row);
  };
}
