import * as english from "./english.ts";
import type { Mention } from "./mentions.ts";
import { readPhrase } from "./tokens.ts";

/** Whether a word is the very one that a negation or a hedge bears on, or only within its reach. */
type Reach = "direct" | "within" | undefined;

export interface Scope {
  negated: Reach;
  hedged: Reach;
  isFuture: boolean;
}

const TURN = /^(?:;|but|while|whereas|although|though)$/;
const CONTENT = /^[\p{L}\p{N}\p{Sc}%+]/u;

/** The scope of each mention in a sentence. Small words, marks and the negations themselves have none. */
export function scopesOf(mentions: Mention[]): (Scope | undefined)[] {
  const scopes: (Scope | undefined)[] = [];
  const open: Scope = { negated: undefined, hedged: undefined, isFuture: false };
  const reachesBack = { negated: 0, hedged: 0, alleged: 0 };
  let isInset = false, hedgeIsInset = false;

  for (let at = 0; at < mentions.length; at++) {
    const { word, figure, date } = mentions[at]!;
    const isPlain = !figure && !date && !onlyLooksSmall(mentions, at);
    const negation = isPlain ? readPhrase(mentions, at, english.NEGATIONS) : undefined;
    const hedge = isPlain ? readPhrase(mentions, at, english.HEDGES) : undefined;
    // With nothing after it, it is about what came before: "he lied, she claimed", "that is not true".
    const isLast = (next: number) =>
      /^(?:[.,;]?|true|it|this)$/.test(mentions[next]?.word ?? "") && !CONTENT.test(mentions[next + 1]?.word ?? "");

    if (negation) {
      if (negation.value) open.negated = open.negated === "direct" ? undefined : "direct";
      if (negation.value && isLast(negation.next)) reachesBack.negated = at;
      at = negation.next - 1;
    } else if (isPlain && (english.SMALL_WORDS.has(word) || !CONTENT.test(word))) {
      const closes = word === "," || word === ")";
      if (open.negated === "within" && (closes && !mentions[at + 1]?.figure || TURN.test(word))) {
        open.negated = undefined;
      }
      if (TURN.test(word) || closes && hedgeIsInset && open.hedged === "within") open.hedged = undefined;
      open.isFuture = english.FUTURE.has(word) || open.isFuture && !TURN.test(word);
      isInset ||= word === "," || word === "(";
      if (word === "?") reachesBack.alleged = at;
    } else {
      scopes[at] = { ...open };
      // "Did not formally sign" is about the signing.
      if (!/ly$|^(?:yet|even|ever)$/.test(word)) {
        open.negated &&= "within";
        open.hedged &&= "within";
      }
      if (!hedge) continue;
      if (!open.hedged) hedgeIsInset = isInset;
      open.hedged = "direct";
      if (english.CONDITIONS.has(word)) reachesBack.alleged = mentions.length;
      else if (isLast(hedge.next) && isInset) {
        // "Beating forecasts" ends a sentence just as "police believe" does, so only the plainest cases are certain.
        const how = /^(?:claim|alleg|reportedly)/.test(word) && !word.endsWith("s") ? "alleged" : "hedged";
        reachesBack[how] = Math.max(at, reachesBack[how]);
      }
    }
  }

  scopes.forEach((scope, at) => {
    if (at < reachesBack.negated) scope!.negated ??= "within";
    if (at < reachesBack.alleged) scope!.hedged ??= "direct";
    if (at < reachesBack.hedged) scope!.hedged ??= "within";
  });
  return scopes;
}

/** "The WHO", "Theresa May", "No. 10". */
function onlyLooksSmall(mentions: Mention[], at: number): boolean {
  const { text } = mentions[at]!;
  return /^(?:WHO|IT)$/.test(text) || at > 0 && /^(?:May|Will|Hope)$/.test(text) ||
    text === "No" && mentions[at + 1 + Number(mentions[at + 1]?.word === ".")]?.figure !== undefined;
}
