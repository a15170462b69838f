import { givesAway, mentions } from "../answers.ts";
import { type Dealer, type Draft, shuffled } from "../dealer.ts";
import type { SourceFact } from "../source-fact.ts";
import { GAP, leansOnToday, openingFor, replaced, willDate } from "../wording.ts";
import { type Detail, detailsOf } from "./details.ts";

const MAX_LENGTH = 260;
/** A name after the first word, or two capitals at the start. Without one, a player cannot tell which event is meant. */
const HAS_NAME =
  /\S (?!(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|May|June|July|August|September|October|November|December)\p{Lu}/u;
const PAST_VERB = /^ (?:[a-z]+ed|said|told|won|lost|met|made|took|gave|sent|left|led|became|spoke|has|will|was)\b/;
/** All that stands before the name of someone who opens a sentence: "Former Texas Gov. ". */
const ONLY_TITLES = /^(?:[A-Z][\w.'’-]* |of )+$/;
const ONE_CLAUSE = /^[^,;:"“—–]+\.$/;

/** Challenges that hide or change one detail of a sentence. Most sentences have no such detail, and give none. */
export function fromSentence(fact: SourceFact, dealer: Dealer): Draft[] {
  const { statement, heading } = fact;
  if (statement.length > MAX_LENGTH || /[_\\]/.test(statement) || willDate(fact)) return [];
  const details = shuffled(detailsOf(fact), dealer.random).filter((detail) => {
    const rest = replaced(statement, detail, GAP);
    return (fact.subject !== null || HAS_NAME.test(rest)) && !rest.includes(detail.text);
  });
  if (details.length === 0 && fact.subject === null || leansOnToday(statement)) return [];

  const opening = openingFor(fact);
  const worded = (detail: Detail, words: string) => opening + replaced(statement, detail, words);
  // What the story says elsewhere may be true too.
  const drawWrong = ({ drawWrong }: Detail) =>
    drawWrong?.(dealer.random).filter((wrong) => !mentions(statement, wrong) && !mentions(heading ?? "", wrong)) ?? [];
  const first = (make: (detail: Detail) => Draft[]) => {
    for (const detail of details) {
      const drafts = make(detail);
      if (drafts.length > 0) return drafts;
    }
    return [];
  };

  return [
    ...first((detail) =>
      detail.drawWrong
        ? dealer.choice(
          { style: "multiple_choice", question: worded(detail, GAP), answer: detail.text },
          () => drawWrong(detail),
        )
        : []
    ),
    ...first((detail) => {
      const wrong = shuffled(drawWrong(detail), dealer.random)[0];
      return wrong && !givesAway(worded(detail, GAP), detail.text)
        ? dealer.trueOrFalse(opening + statement, worded(detail, wrong))
        : [];
    }),
    ...first((detail) => typed(dealer, "fill_the_gap", worded(detail, GAP), detail)),
    ...first((detail) => {
      const question = directQuestion(statement, detail);
      return question ? typed(dealer, "direct_question", opening + question, detail) : [];
    }),
    ...fromSubject(fact, dealer),
  ];
}

function typed(dealer: Dealer, style: Draft["style"], question: string, { text, accepted }: Detail): Draft[] {
  return accepted ? dealer.typed({ style, question, answer: text, accepted }) : [];
}

/** Only the subject of a plain sentence can become a question word with no other change. */
function directQuestion(statement: string, { kind, start, end }: Detail): string | undefined {
  const rest = statement.slice(end);
  if (!ONE_CLAUSE.test(rest)) return undefined;
  const asked = `${rest.slice(0, -1)}?`;
  if (kind === "count" && start === 0) return `How many${asked}`;
  if (kind === "person" && ONLY_TITLES.test(statement.slice(0, start)) && PAST_VERB.test(rest) && HAS_NAME.test(rest)) {
    return `Who${asked}`;
  }
}

/** A seeded fact knows what it is about. Only a first, an only or a superlative makes it a clue to that one thing. */
function fromSubject({ statement, subject, reportedOn }: SourceFact, dealer: Dealer): Draft[] {
  if (reportedOn || !subject || !statement.startsWith(`${subject} `)) return [];
  const rest = statement.slice(subject.length);
  if (!/\b(?:the (?:first|only|[a-z]+est|most))\b/.test(rest) || /\bone of\b/.test(rest)) return [];
  return dealer.typed({ style: "reverse_lookup", question: GAP + rest, answer: subject });
}
