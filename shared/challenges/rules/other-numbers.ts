import type { Random } from "../dealer.ts";

const WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
/** A round number among odd ones would be the answer, so a round number's rivals are as round. */
const ROUND = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((scale) =>
  [10, 15, 20, 30, 40, 50, 60, 80].map((n) => n * scale)
);
const SMALL = [2, 3, 4, 5, 6, 7, 8, 9];

export const NUMBER_WORD = WORDS.slice(2).join("|");

/**
 * Three wrong numbers, written as the right one is, with the right one as likely to be the lowest or the highest as
 * in the middle. Gives fewer when there is no room between the limits.
 */
export function otherNumbers(written: string, { most = Infinity, isYear = false }, random: Random): string[] {
  const asWord = WORDS.indexOf(written.toLowerCase());
  const decimals = written.split(".")[1]?.length ?? 0;
  // In units of its last digit, so that 2.75 is 275.
  const digits = asWord >= 0 ? asWord : Number(written.replace(/[,.]/g, ""));
  const ladder = asWord >= 0 ? [...SMALL, 10, 11, 12] : decimals > 0 ? [] : digits < 10 ? SMALL : ROUND;

  const stride = 2 + Math.floor(random() * 3);
  const next = (from: number, direction: number) => {
    if (isYear) return from + direction * stride;
    if (ladder.includes(digits)) return ladder[ladder.indexOf(from) + direction] ?? NaN;
    return asRound(from * (1.25 + random() * 0.25) ** direction, digits);
  };

  const below = Math.floor(random() * 4);
  const others: number[] = [];
  for (let from = digits; others.length < below;) others.push(from = next(from, -1));
  for (let from = digits; others.length < 3;) others.push(from = next(from, 1));

  const isGrouped = written.includes(",") || digits < 1000 && !isYear;
  return others.filter((other) => other > 1 && other !== digits && other / 10 ** decimals <= most).map((other) => {
    if (asWord >= 0) return /^[A-Z]/.test(written) ? WORDS[other]!.replace(/./, (c) => c.toUpperCase()) : WORDS[other]!;
    const plain = (other / 10 ** decimals).toFixed(decimals);
    return isGrouped ? plain.replace(/(?<=^\d+)(?=(?:\d{3})+(?:\.|$))/g, ",") : plain;
  });
}

/** The nearest number that ends as the model does: in as many zeros, and in a five if it does. */
function asRound(value: number, model: number): number {
  const unit = 10 ** /0*$/.exec(`${model}`)![0].length;
  if (model / unit % 5 === 0 && model / unit > 20) return (Math.floor(value / unit / 10) * 10 + 5) * unit;
  const units = Math.round(value / unit);
  return (units % 10 === 0 ? units + 1 : units) * unit;
}
