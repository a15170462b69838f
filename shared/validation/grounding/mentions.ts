import { FUNCTION_WORDS } from "../../text/function-words.ts";
import { DEFAULT_LANGUAGE } from "../../text/language.ts";
import { type PartialDate, readDate } from "./calendar.ts";
import { type Figure, readFigure } from "./figures.ts";
import { type Span, type Token, tokensOf } from "./tokens.ts";

/** A token, or a run of them that makes one figure or date. */
export type Mention = Token & { figure?: Figure; date?: PartialDate };

export function mentionsOf(text: string, language: string): Mention[] {
  const tokens = tokensOf(text);
  const mentions: Mention[] = [];
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at]!;
    const date = readDate(tokens, at, language);
    const figure = date ? undefined : readFigure(tokens, at, language);
    at = (date ?? figure)?.next ?? at + 1;
    const { start, word } = token, { end } = tokens[at - 1]!;
    mentions.push({ text: text.slice(start, end), start, end, word, date: date?.value, figure: figure?.value });
  }
  return mentions;
}

/** The amounts in a text, however they are written. The numbers of a date are not among them. */
export function figuresIn(text: string, language = DEFAULT_LANGUAGE): (Figure & Span)[] {
  return mentionsOf(text, language).flatMap(({ figure, text, start, end }) =>
    figure ? { ...figure, text, start, end } : []
  );
}

export function datesIn(text: string, language = DEFAULT_LANGUAGE): (PartialDate & Span)[] {
  return mentionsOf(text, language).flatMap(({ date, text, start, end }) => date ? { ...date, text, start, end } : []);
}

/**
 * Runs of capitalised words. One word alone is left out where it would have a capital anyway: at the start of a
 * sentence, and anywhere in German.
 */
export function namesIn(text: string, language = DEFAULT_LANGUAGE): Span[] {
  const runs: { start: number; end: number; isCertain: boolean }[] = [];
  let opens = true;
  for (const { text: written, word, start, end, figure, date } of mentionsOf(text, language)) {
    const isAcronym = /^\p{Lu}\.?\p{Lu}/u.test(written);
    const isSmall = !isAcronym && FUNCTION_WORDS.get(language)?.has(word) && (opens || word.length === 1);
    if (/^\p{Lu}/u.test(written) && !figure && !date && !isSmall) {
      const last = runs.at(-1);
      if (last && start - last.end === 1 && /[ '’-]/.test(text[last.end]!)) {
        Object.assign(last, { end, isCertain: true });
      } else runs.push({ start, end, isCertain: isAcronym || !opens && language !== "de" });
    }
    opens = /^[.!?:]$/.test(word) || opens && /^["'“‘«([]$/.test(word);
  }
  return runs.filter(({ isCertain }) => isCertain).map(({ start, end }) => ({
    text: text.slice(start, end),
    start,
    end,
  }));
}
