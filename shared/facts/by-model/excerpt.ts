// Which sentences of a story are worth a model's reading.

import { withoutDateline } from "../../text/dateline.ts";
import { splitSentences } from "../../text/sentences.ts";
import { fingerprintOf } from "../../validation/fingerprint.ts";
import { type Details, detailsOf, isNews } from "../../validation/grounding/details.ts";
import { fingerprintsOfQuoted, usableUnless } from "../../validation/usable-sentences.ts";
import type { StoryText } from "./story-text.ts";

/** About 550 tokens. */
const EXCERPT_LENGTH = 2500;
const MAX_SENTENCE_LENGTH = 450;
const MIN_SENTENCE_LENGTH = 15;

export interface Sentence extends Details {
  text: string;
  articleId: number;
  revision: number;
  /** What may be quoted for it: itself, then with one and with two sentences before it, which say who "she" is. */
  quotes: string[];
}

export interface Excerpt {
  /** In the order of their articles, with none that repeats another or is quoted for a known fact. */
  sentences: Sentence[];
  /** Hashes of the names and figures in the articles that were considered. */
  details: number[];
}

/** Null if the story has nothing to read, or no news since it was last read. */
export function excerptOf(
  { articles, known, overruled, details, isFirstReading, language }: StoryText,
): Excerpt | null {
  const seen = new Set(details);
  const taken = fingerprintsOfQuoted(known.flatMap(({ quotes }) => quotes), language);
  const isAllowed = usableUnless(overruled, language);
  const read = articles.map((article) => sentencesOf(article, language, isAllowed));
  const unread = read.filter((sentences) => isFirstReading || isNews(sentences, seen)).map((sentences) =>
    sentences.filter(({ text }) => {
      const fingerprint = fingerprintOf(text, language);
      return !taken.has(fingerprint) && taken.add(fingerprint);
    })
  );

  // Every article's opening comes before any article's later sentences, and what is new before what is not.
  const rankOf = (sentence: Sentence, place: number) =>
    place + (hashesIn(sentence).every((hash) => seen.has(hash)) ? 3 : 0);
  let length = 0;
  const chosen = new Set(
    unread.flatMap((sentences) => sentences.map((sentence, place) => ({ sentence, rank: rankOf(sentence, place) })))
      .sort((a, b) => a.rank - b.rank)
      .filter(({ sentence }) => (length += sentence.text.length) <= EXCERPT_LENGTH)
      .map(({ sentence }) => sentence),
  );
  if (chosen.size === 0) return null;
  return {
    sentences: unread.flat().filter((sentence) => chosen.has(sentence)),
    details: [...new Set(read.flat().flatMap(hashesIn))],
  };
}

const hashesIn = ({ figures, names }: Details) => [...figures, ...names];

function sentencesOf(
  { id, revision, body, isCut }: StoryText["articles"][number],
  language: string,
  isAllowed: (sentence: string) => boolean,
): Sentence[] {
  let end = 0;
  const spans = splitSentences(body).slice(0, isCut ? -1 : undefined).map(withoutDateline).map((text) => {
    const start = body.indexOf(text, end);
    end = start + text.length;
    const isUsable = text.length >= MIN_SENTENCE_LENGTH && text.length <= MAX_SENTENCE_LENGTH &&
      isAllowed(text);
    return { text, start, end, isUsable };
  });

  return spans.flatMap(({ text, end, isUsable }, place) => {
    const run = spans.slice(Math.max(0, place - 2), place + 1);
    const quotes = run.slice(run.findLastIndex((span) => !span.isUsable) + 1).map(({ start }) =>
      body.slice(start, end)
    );
    const isHeadline = end <= body.indexOf("\n");
    return isUsable
      ? { text, articleId: id, revision, quotes: quotes.reverse(), ...detailsOf(text, language, isHeadline) }
      : [];
  });
}
