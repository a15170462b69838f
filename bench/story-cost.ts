// An estimate of what a story costs in model calls: the real prompts over real stories, tokenised, with made-up replies.
//
// The extraction reply has the most facts that the prompt asks for, each a sentence of the story cut to 24 words, with a
// subject, two fields and two citations. Every citation is taken to need a check, in a call that no other story shares.
// Synthesis is as in synthesis.ts, with every line checked in batches. No reply has reasoning tokens.
import { excerptOf } from "../shared/facts/by-model/excerpt.ts";
import { extractionPrompt, FACTS_PER_READING } from "../shared/facts/by-model/extraction-prompt.ts";
import { ARTICLES_READ, CHARACTERS_READ } from "../shared/facts/by-model/story-text.ts";
import { checkPrompt } from "../shared/validation/check-prompt.ts";
import { namesIn } from "../shared/validation/grounding/mentions.ts";
import { mean, percentile, round } from "./support/figures.ts";
import { readRecords } from "./support/material.ts";
import { estimateCost } from "./support/tokens.ts";
import { measure as measureSynthesis } from "./synthesis.ts";

const DATA_SETS = ["allsides-2021", "basil", "ecbplus"];

/** That of current events, which is among the longest. */
const SCHEMA = Object.entries({ text: "person organisation place", number: "amount deaths injured", date: "date" })
  .flatMap(([type, names]) => names.split(" ").map((name) => ({ name, type })));

function costOfFacts(records) {
  const articles = records.slice(0, ARTICLES_READ).map(({ title, summary, text }, id) => {
    const body = `${title}\n${text ?? summary}`;
    return { id, revision: 1, body: body.slice(0, CHARACTERS_READ), isCut: body.length > CHARACTERS_READ };
  });
  const story = {
    language: "en",
    schema: SCHEMA,
    details: [],
    isFirstReading: true,
    articles,
    known: [],
    overruled: [],
  };
  const { sentences } = excerptOf(story);

  const facts = sentences.toSorted((a, b) => b.text.length - a.text.length).slice(0, FACTS_PER_READING).map((cited) => {
    const [subject = "Officials", place = "Washington"] = namesIn(cited.text).map(({ text }) => text);
    const number = sentences.indexOf(cited) + 1;
    const text = cited.text.split(" ").slice(0, 24).join(" ");
    return {
      text,
      subject,
      fields: [`person=${subject}`, `place=${place}`],
      from: [number, number % sentences.length + 1],
    };
  });
  const claims = facts.flatMap(({ text, from }) =>
    from.map((number) => ({ statement: text, evidence: sentences[number - 1].text }))
  );
  return {
    extraction: estimateCost(extractionPrompt(story, sentences), { facts, repeats: [] }),
    validation: estimateCost(checkPrompt(claims), {
      true: claims.map((_, index) => index + 1),
      false: [],
      unknown: [],
    }),
  };
}

export function measure() {
  const syntheses = measureSynthesis();
  return Object.fromEntries(DATA_SETS.map((name) => {
    const stories = [
      ...Map.groupBy(readRecords(`data/clustering/${name}.jsonl.gz`), ({ cluster }) => cluster).values(),
    ];
    const costs = stories.map((records) => costOfFacts(records));
    const synthesis = syntheses[name]["$ to write"] + syntheses[name]["$ to check all, batched"];
    const totals = costs.map((stages) => Object.values(stages).reduce((sum, { usd }) => sum + usd, synthesis));
    const describe = (stage) => {
      const meanOf = (figure, digits) => round(mean(costs.map((stages) => stages[stage][figure])), digits);
      return [stage, `${meanOf("inputTokens", 0)} in, ${meanOf("outputTokens", 0)} out, $${meanOf("usd", 5)}`];
    };
    return [name, {
      stories: stories.length,
      ...Object.fromEntries(Object.keys(costs[0]).map(describe)),
      "synthesis, $": round(synthesis, 5),
      "mean, $": round(mean(totals), 5),
      "95th percentile, $": round(percentile(totals, 0.95), 5),
    }];
  }));
}
