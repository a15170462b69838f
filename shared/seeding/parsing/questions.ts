import { cleanLine } from "../../text/plain-text.ts";
import { answerFinderFor, type AnswerKey, isSameOption } from "./answer-key.ts";
import { ERROR_VALUE } from "./cell-kinds.ts";
import type { Column } from "./columns.ts";
import type { WrittenChallenge } from "./entries.ts";

const QUESTION = /^(?:q|(?:quiz |trivia )?questions?(?: text)?|prompt|clue|frage|pregunta|pergunta|domanda|vraag)$/;
/** The surest first: beside "Correct", a column called "Answer" is something else. */
const ANSWERS = [
  /^(?:correct|right)(?: (?:answer|option|choice))?(?: (?:index|letter|number|text|key))?$/,
  /^(?:answers?(?: (?:key|index|letter|number|text))?|ans|key|solution|antwort|losung|reponse|respuesta|resposta|risposta|antwoord)$/,
];
const OPTION = /^(?:(?:option|opt|choice|answer|alternative|antwort) ?)?([a-j]|\d\d?)$/;
const OPTION_LIST = /^(?:options|choices|alternatives)$/;
const WRONG_ANSWER = /^(?:wrong|incorrect|distractor|false|decoy)s?(?: ?(?:answer|option|choice)s?)? ?(?:[a-j]|\d)?$/;

export interface Questions {
  question: Column;
  answer: Column;
  /** Every column that the challenges were made from. */
  used: Column[];
  /** For each row, its challenge or the reason that it has none. */
  challenges: (WrittenChallenge | string)[];
}

/** Reads a table as questions and answers, if its headings say that it is one. */
export function readQuestions(columns: Column[], answerKey: AnswerKey | undefined): Questions | undefined {
  const headed = (pattern: RegExp) => columns.filter(({ words }) => pattern.test(words));
  const question = headed(QUESTION).find(({ type }) => type === "text");
  const [answer] = [...ANSWERS.flatMap(headed), ...headed(/^b$/).length > 0 ? [] : headed(/^a$/)];
  if (!question || !answer) return;

  const place = ({ words }: Column) => parseInt(OPTION.exec(words)![1]!, 36);
  const lettered = headed(OPTION).filter((column) => column !== answer).sort((a, b) => place(a) - place(b));
  const [listed, wrong] = [headed(OPTION_LIST), headed(WRONG_ANSWER)];
  const textAt = ({ cells }: Column, row: number) => ERROR_VALUE.test(`${cells[row]}`) ? "" : `${cells[row]}`;
  const rows = question.cells.map((_, row) => ({
    key: cleanLine(textAt(answer, row)),
    options: withoutLetters([
      ...lettered.map((column) => cleanLine(textAt(column, row))),
      ...listed.flatMap((column) => splitList(textAt(column, row))),
    ]),
    wrong: wrong.flatMap((column) => /s$/.test(column.words) ? splitList(textAt(column, row)) : textAt(column, row)),
  }));
  const firstNumber = lettered[0] && place(lettered[0]) < 2 ? place(lettered[0]) : undefined;
  const findAnswer = answerFinderFor(rows, answerKey, firstNumber);

  const challenges = rows.map((row, index): WrittenChallenge | string => {
    const text = textAt(question, index);
    if (!text) return "It has no question.";
    if (!row.key) return "It has no answer.";
    // With no options to point to, the key is the answer itself.
    const right = row.options.some(Boolean) ? findAnswer(row) : row.key;
    if (!right) return `Its answer, "${row.key}", matches none of its options.`;
    const options = [...row.options.some(Boolean) ? row.options : [right], ...row.wrong.map(cleanLine)]
      .map((option) => isSameOption(option, right) ? right : option)
      .filter((option, at, all) => option && all.findIndex((other) => isSameOption(other, option)) === at);
    return { question: text, answer: right, ...options.length > 1 && { options } };
  });
  return { question, answer, used: [answer, ...lettered, ...listed, ...wrong], challenges };
}

/** Options in one cell: as a JSON or Python list, or parted by line breaks, bars, semicolons or commas. */
function splitList(text: string): string[] {
  if (/^\[ ?["'].*["'] ?\]$/s.test(text)) {
    return [...text.matchAll(/(["'])((?:\\.|(?!\1)[^\\])*)\1/g)].map(([, , option]) =>
      option!.replace(/\\(["'\\])/g, "$1")
    );
  }
  const separator = ["\n", "|", ";"].find((mark) => text.includes(mark)) ?? /,(?!\d{3}\b)/;
  return text.split(separator).map(cleanLine);
}

/** "A) Paris" would give its place away once the options are shuffled. */
function withoutLetters(options: string[]): string[] {
  const isLettered = options.every((option, index) =>
    !option || /^\(?([a-j])[.)] /i.exec(option)?.[1]?.toLowerCase() === String.fromCharCode(97 + index)
  );
  return isLettered ? options.map((option) => option.replace(/^\S+ /, "")) : options;
}
