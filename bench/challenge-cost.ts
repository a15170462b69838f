// An estimate of what a model's six challenges cost for one fact: the real prompt over real facts, and a reply of a
// stated size. Their checks are code, and cost nothing.
import { challengePrompt } from "../shared/challenges/model/prompt.ts";
import { mean, round } from "./support/figures.ts";
import { realNewsFacts } from "./support/news-facts.ts";
import { estimateCost } from "./support/tokens.ts";

const WORDS_IN_A_QUESTION = 18;
const WORDS_IN_AN_ANSWER = 3;

/** Every style filled in, in the fact's own words. */
function proposalFor({ statement }, place) {
  const words = statement.split(" ");
  const some = (count, from) =>
    Array.from({ length: count }, (_, index) => words[(from + index) % words.length]).join(" ");
  const question = (from) => `${some(WORDS_IN_A_QUESTION, from)}?`;
  const answers = (count, from) =>
    Array.from({ length: count }, (_, index) => some(WORDS_IN_AN_ANSWER, from + 3 * index));
  const [a, from, to, gap] = answers(4, 0);
  return {
    n: place + 1,
    grim: false,
    mc: { q: question(0), a, wrong: answers(5, 1) },
    swap: { from, to },
    gap,
    direct: { q: question(2), a, also: answers(2, 2) },
    clue: { q: question(4), a, also: answers(2, 4) },
    open: { q: question(6), terms: answers(3, 5) },
  };
}

export function measure() {
  const facts = realNewsFacts("clustering/allsides-2021").slice(0, 500);
  return Object.fromEntries([10, 1].map((size) => {
    const costs = Array.from({ length: facts.length / size }, (_, call) => {
      const batch = facts.slice(call * size, (call + 1) * size);
      return estimateCost(challengePrompt(batch), { facts: batch.map(proposalFor) });
    });
    const perFact = (name) => mean(costs.map((cost) => cost[name])) / size;
    return [`${size} to a call`, {
      "tokens in, a fact": round(perFact("inputTokens"), 0),
      "tokens out, a fact": round(perFact("outputTokens"), 0),
      "$ a fact (estimate)": round(perFact("usd"), 5),
    }];
  }));
}
