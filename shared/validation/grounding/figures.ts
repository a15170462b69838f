import {
  type Bound,
  BOUNDS,
  CARDINALS,
  CURRENCIES,
  FOREIGN_SCALES,
  ORDINALS,
  SCALES,
  SHORT_SCALES,
  UNITS,
} from "./number-words.ts";
import { type Reading, readPhrase, type Token, wordSet } from "./tokens.ts";

export interface Figure {
  value: number;
  /** The place of the last digit given: 100,000 for "1.2 million". */
  precision: number;
  /** Such as "percent", "dollar", "kilometre", or "ordinal" for "third". */
  unit: string | null;
  bound: Bound;
}

type Amount = Pick<Figure, "value" | "precision">;

const DECIMAL_COMMA = wordSet("de es fr it nl pt ru uk pl sv da no nb fi cs ro el tr id vi hu");
const ORDINAL_ENDINGS = wordSet("st nd rd th");

/** The figure that starts at a token, from "at least" to its unit. */
export function readFigure(tokens: Token[], at: number, language: string): Reading<Figure> | undefined {
  const bound = readPhrase(tokens, at, BOUNDS);
  let next = bound?.next ?? at;
  const isNegative = isMinus(tokens, next);
  if (isNegative) next++;
  const currency = readPhrase(tokens, next, CURRENCIES);
  const isMoney = currency !== undefined && /^\d/.test(tokens[currency.next]?.word ?? "") &&
    tokens[currency.next - 1]!.word.length <= 3 && (currency.next === next + 1 || touch(tokens, next + 1));
  if (isMoney) next = currency.next;

  const amount = readDigits(tokens, next, language) ?? (language === "en" ? readWords(tokens, next) : undefined);
  if (!amount) return undefined;
  let { value, precision } = amount.value;
  next = amount.next;

  const isOrdinal = ORDINALS.has(tokens[next - 1]!.word) ||
    ORDINAL_ENDINGS.has(tokens[next]?.word ?? "") && touch(tokens, next);
  if (isOrdinal && !ORDINALS.has(tokens[next - 1]!.word)) next++;
  for (let scale; !isOrdinal && (scale = readScale(tokens, next, language, isMoney)); next = scale.next) {
    [value, precision] = [value * scale.value, precision * scale.value];
  }
  const unit = isMoney || isOrdinal ? undefined : readPhrase(tokens, next + Number(tokens[next]?.word === "-"), UNITS);
  return {
    value: {
      value: Number(((isNegative ? -1 : 1) * value).toPrecision(15)),
      precision,
      unit: isOrdinal ? "ordinal" : isMoney ? currency.value : unit?.value ?? null,
      bound: bound?.value ?? "exact",
    },
    next: unit?.next ?? next,
  };
}

/** Whether a token follows the one before it with no space. */
const touch = (tokens: Token[], at: number) =>
  tokens[at - 1] !== undefined && tokens[at - 1]!.end === tokens[at]?.start;

function isMinus(tokens: Token[], at: number): boolean {
  const word = tokens[at]?.word;
  if (word === "minus") return true;
  return (word === "-" || word === "−") && touch(tokens, at + 1) &&
    (!touch(tokens, at) || tokens[at - 1]!.word === "(");
}

function readScale(tokens: Token[], at: number, language: string, isMoney: boolean): Reading<number> | undefined {
  const isCount = touch(tokens, at) && /^(?:people|\p{Ll}{3,}s)$/u.test(tokens[at + 1]?.text ?? "");
  return readPhrase(tokens, at, language === "en" ? SCALES : FOREIGN_SCALES) ??
    (isMoney || isCount ? readPhrase(tokens, at, SHORT_SCALES) : undefined);
}

function readDigits(tokens: Token[], at: number, language: string): Reading<Amount> | undefined {
  const written = tokens[at]?.word.replace(/\s/g, "") ?? "";
  if (!/^\.?\d/.test(written)) return undefined;
  const grouped = DECIMAL_COMMA.has(language)
    ? /^\d{1,3}(?:\.\d{3})+(?:,\d+)?$/
    : /^\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/;
  const digits = (grouped.test(written) ? written.replace(DECIMAL_COMMA.has(language) ? /\./g : /,/g, "") : written)
    .replace(",", ".");
  // A version such as 1.2.3 is no amount, and neither is a code with more digits than a number holds.
  if (!/^\d{0,15}(?:\.\d{1,15})?$/.test(digits)) return undefined;
  return { value: { value: Number(digits), precision: 10 ** -(digits.split(".")[1]?.length ?? 0) }, next: at + 1 };
}

/** "Forty-two", "a hundred and five", "third". A scale that ends the number is left for the caller. */
function readWords(tokens: Token[], at: number): Reading<Amount> | undefined {
  const wordAt = (index: number) => tokens[index]?.word ?? "";
  const whole = (value: number, next: number) => ({ value: { value, precision: 1 }, next });
  const belowHundred = (from: number) => {
    const value = CARDINALS.get(wordAt(from)) ?? ORDINALS.get(wordAt(from));
    if (value === undefined) return undefined;
    const second = from + 1 + Number(wordAt(from + 1) === "-");
    const ones = value >= 20 ? CARDINALS.get(wordAt(second)) ?? ORDINALS.get(wordAt(second)) : undefined;
    return ones && ones < 10 ? whole(value + ones, second + 1) : whole(value, from + 1);
  };

  if (wordAt(at) === "half" && wordAt(at + 1) === "a" && SCALES.has(wordAt(at + 2))) {
    return { value: { value: 0.5, precision: 0.1 }, next: at + 2 };
  }
  const first = wordAt(at) === "a" && SCALES.has(wordAt(at + 1)) ? whole(1, at + 1) : belowHundred(at);
  if (!first || wordAt(first.next) !== "hundred") return first;
  const rest = belowHundred(first.next + 1 + Number(wordAt(first.next + 1) === "and"));
  return rest ? whole(first.value.value * 100 + rest.value.value, rest.next) : first;
}
