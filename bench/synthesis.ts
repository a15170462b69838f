// An estimate of what one synthesis costs: the real prompts over real stories, with replies of a stated size.
import { CHECK_SYNTHESIS, unsettledIn } from "../shared/stories/synthesis/check-syntheses.ts";
import { ARTICLES_READ, CHARACTERS_READ, sourcesOf } from "../shared/stories/synthesis/sources.ts";
import { synthesisPrompt } from "../shared/stories/synthesis/synthesis-prompt.ts";
import { splitSentences } from "../shared/text/sentences.ts";
import { checkPrompt } from "../shared/validation/check-prompt.ts";
import { mean, round } from "./support/figures.ts";
import { readRecords } from "./support/material.ts";
import { estimateCost } from "./support/tokens.ts";

/** The longest reply that the prompt allows: a real headline, and three sentences of 20 words from the reports. */
function replyTo(sources) {
  const words = sources.flatMap(({ text }) => splitSentences(text).join(" ").split(" "));
  const sentence = (nth) => Array.from({ length: 20 }, (_, at) => words[(20 * nth + at) % words.length]).join(" ");
  const texts = [sources[0].text.split("\n")[0], ...[0, 1, 2].map(sentence)];
  return { lines: texts.map((text, nth) => ({ text, n: nth % sources.length + 1 })) };
}

function writingOf(articles) {
  const read = articles.slice(0, ARTICLES_READ).map(({ title, summary, text }, id) => {
    const body = `${title}\n${text ?? summary ?? ""}`;
    return { id, revision: 1, body: body.slice(0, CHARACTERS_READ), isCut: body.length > CHARACTERS_READ };
  });
  const sources = sourcesOf({ articles: read, overruled: [], language: "en" });
  const reply = replyTo(sources);
  const draft = reply.lines.map(({ text, n }) => ({ text, evidence: sources[n - 1].text }));
  return { ...estimateCost(synthesisPrompt(sources), reply), articles: sources.length, draft };
}

/** For each story, if rules settle none of its lines and so many stories share the call. */
function checkingCost(writings, perCall) {
  const calls = Map.groupBy(writings, (_, index) => Math.floor(index / perCall)).values().map((batch) => {
    const claims = batch.flatMap(({ draft }) => unsettledIn(draft));
    return estimateCost(checkPrompt(claims), { true: claims.map((_, index) => index + 1), false: [], unknown: [] }).usd;
  });
  return calls.reduce((sum, usd) => sum + usd, 0) / writings.length;
}

export function measure() {
  return Object.fromEntries(["allsides-2021", "basil", "ecbplus"].map((name) => {
    const stories = Map.groupBy(readRecords(`data/clustering/${name}.jsonl.gz`), ({ cluster }) => cluster);
    const writings = [...stories.values()].filter((articles) => articles.length > 1).map(writingOf);
    const meanOf = (key, digits) => round(mean(writings.map((writing) => writing[key])), digits);
    return [name, {
      stories: writings.length,
      articles: meanOf("articles", 1),
      "tokens in": meanOf("inputTokens", 0),
      "tokens out": meanOf("outputTokens", 0),
      "$ to write": meanOf("usd", 6),
      "$ to check all, batched": round(checkingCost(writings, CHECK_SYNTHESIS.batchSize), 6),
      "$ to check all, alone": round(checkingCost(writings, 1), 6),
    }];
  }));
}
