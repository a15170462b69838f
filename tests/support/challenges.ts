import { challengesOf } from "../../shared/challenges/rules/make-by-rule.ts";
import { hashOf } from "../../shared/text/hash.ts";

/** Repeatable, for tests and benchmarks. */
export function seededRandom(seed = 1) {
  let draws = 0;
  return () => (hashOf(`${hashOf(`${seed} ${draws++}`)} more`) >>> 0) / 2 ** 32;
}

export const newsFact = (statement, more) => ({
  id: statement,
  version: 1,
  statement,
  subject: null,
  language: "en",
  heading: null,
  reportedOn: "2027-01-02",
  ...more,
});

/** What rules make of these facts, with no database. */
export const madeOf = (facts, random = seededRandom(), dealt = []) =>
  challengesOf({ facts, surveys: [], dealt }, random).flatMap(({ challenges }) => challenges);

/** By how many points in a hundred each way of guessing beats chance. It is counted apart from the dealer's own score. */
export function guessingEdges(challenges) {
  const amount = (text) => Number(text.replace(/[,$%]/g, ""));
  const picksOf = (options) => {
    const lengths = options.map(({ length }) => length);
    const sorted = options.toSorted((a, b) => amount(a) - amount(b));
    return {
      ...Object.fromEntries(
        options.map((option, place) => [options[0] === "True" ? option : `position ${place + 1}`, [option]]),
      ),
      longest: options.filter(({ length }) => length === Math.max(...lengths)),
      shortest: options.filter(({ length }) => length === Math.min(...lengths)),
      ...options.length === 4 && !options.map(amount).some(Number.isNaN) &&
        { lowest: [sorted[0]], middle: sorted.slice(1, 3), highest: [sorted[3]] },
    };
  };
  const edges = {};
  for (const { options, answer } of challenges) {
    for (const [way, picks] of Object.entries(picksOf(options))) {
      (edges[way] ??= []).push(Number(picks.includes(answer)) / picks.length - 1 / options.length);
    }
  }
  return Object.fromEntries(
    Object.entries(edges).map(([way, each]) => [way, 100 * each.reduce((sum, edge) => sum + edge) / each.length]),
  );
}

const SYLLABLES = "ka lo mir ven tu sa dor eb ni quo zar fel wy ith pra gum".split(" ");

/** A different name for each number. */
export const inventedName = (number) =>
  [...(number * 7919 % 65_521 + 4096).toString(16)].map((digit) => SYLLABLES[parseInt(digit, 16)]).join("")
    .replace(/./, (first) => first.toUpperCase());

/** Validated, published facts, each of a story of its own. */
export const addNews = (project, statements, { workspace = null, daysAgo = 0, language = "en", topic = null } = {}) =>
  project.column(
    `with given as materialized (select gen_random_uuid() as id, statement from jsonb_array_elements_text($1::text::jsonb) statement),
     filed as (select (select id from topic_categories where slug = $5) as topic_id, now() - $3::int * interval '1 day' as day),
     told as (
       insert into stories (id, workspace_id, title, first_published_at, last_published_at, topic_category_id)
       select id, $2::uuid, 'Report', day, day, topic_id from given, filed
     )
     insert into fact_records (
       story_id, workspace_id, statement, fingerprint, language, topic_category_id, source_type, method, status, is_published
     )
     select id, $2::uuid, statement, md5(statement)::uuid, $4, topic_id, 'news_extraction', 'rule', 'validated', true
     from given, filed returning id`,
    JSON.stringify(statements),
    workspace,
    daysAgo,
    language,
    topic,
  );

export const bridgeNews = (count, from = 0) =>
  Array.from(
    { length: count },
    (_, index) => `Engineers replaced ${13 + (from + index) % 80} beams in ${inventedName(from + index)}.`,
  );
