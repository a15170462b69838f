import type { PartialDate } from "./calendar.ts";
import type { Figure } from "./figures.ts";
import type { Mention } from "./mentions.ts";
import type { Bound } from "./number-words.ts";

/** "loosely" is neither the same nor plainly different: rounded, or with a unit or an "at least" left out. */
export type Agreement = "fully" | "loosely" | undefined;

/** How far "about" stretches. */
const ROUGHLY = 0.1;
const OPPOSITE_BOUNDS: Partial<Record<Bound, Bound>> = { over: "under", under: "over" };

export function figuresAgree(claimed: Figure, given: Figure): Agreement {
  const isSameUnit = claimed.unit === given.unit;
  if (!isSameUnit && claimed.unit && given.unit) return undefined;
  const gap = claimed.value - given.value;
  if (gap === 0) {
    if (OPPOSITE_BOUNDS[claimed.bound] === given.bound) return undefined;
    const keepsBound = claimed.bound === given.bound || claimed.bound === "about" && given.bound === "exact";
    return isSameUnit && keepsBound ? "fully" : "loosely";
  }
  if (!isSameUnit || claimed.unit === "ordinal") return undefined;
  const isRounded = claimed.precision > given.precision && Math.abs(gap) <= claimed.precision / 2;
  const isImplied = {
    exact: false,
    about: Math.abs(gap) <= ROUGHLY * Math.abs(given.value),
    over: gap < 0,
    under: gap > 0,
  };
  return isRounded || isImplied[claimed.bound] ? "loosely" : undefined;
}

/** A claim may give less of a date than its evidence does. */
export function datesAgree(claimed: PartialDate, given: PartialDate): Agreement {
  const parts = Object.keys(claimed) as (keyof PartialDate)[];
  const shared = parts.filter((part) => given[part] !== undefined);
  if (shared.length === 0 || shared.some((part) => claimed[part] !== given[part])) return undefined;
  return shared.length === parts.length ? "fully" : "loosely";
}

/** A bare "2019" is read as a figure, and may as well be a year. */
function dateOf({ date, figure, text }: Mention): PartialDate | undefined {
  return date ?? (figure && /^\d{4}$/.test(text) ? { year: figure.value } : undefined);
}

export function mentionsAgree(claimed: Mention, given: Mention): Agreement {
  if (claimed.figure && given.figure) return figuresAgree(claimed.figure, given.figure);
  const [claimedDate, givenDate] = [dateOf(claimed), dateOf(given)];
  return claimedDate && givenDate && datesAgree(claimedDate, givenDate);
}
