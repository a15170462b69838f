// The words that carry the grammar of an English sentence, and those that change whether it asserts anything.
import { lookupOf, wordSet } from "./tokens.ts";

export const ARTICLES = wordSet("a an the");
export const FORMS_OF_BE = wordSet("be am is are was were been being 're 'm");
export const AUXILIARIES = new Set([...FORMS_OF_BE, ...wordSet("has have had having 've do does did")]);
export const RELATIVES = wordSet("who whom whose which");
export const PRONOUNS = wordSet("he she it they him her them his its their");
export const PREPOSITIONS = wordSet("of in on at to into onto from for by with as about during within upon via");

/** Each begins a new clause. */
export const CONJUNCTIONS = wordSet("and but while whereas although though however yet when where that");

/** A claim may add or drop these and say the same. */
export const FILLER = wordSet(`'s also this these those there such so then now just very both own already currently
  itself himself herself themselves mr mrs ms`);

export const FUTURE = wordSet("will 'll wo shall");

export const SMALL_WORDS = new Set(
  [ARTICLES, AUXILIARIES, RELATIVES, PRONOUNS, PREPOSITIONS, CONJUNCTIONS, FILLER, FUTURE].flatMap((
    words,
  ) => [...words]),
);

/** Common in English, and in no other language. */
export const ONLY_ENGLISH = wordSet(
  `the and of with that this from were been which who has have said says would they their
  his she but not never after about than percent monday tuesday wednesday thursday friday saturday sunday`,
);

/** Words that only hold a sentence up: "is a kind of", "is located in". */
export const EMPTY_WORDS = wordSet(`part kind type sort form thing place location person people individual someone
  something name named titled known located situated total member works worked`);

/** Works, which go by their year: "a 2009 film". */
export const WORKS = wordSet(
  "film movie album song single novel book game series show drama comedy thriller documentary",
);

/** What sort of thing a name is of, which a writer may add for the reader: "the river Tarn". */
export const SORTS = new Set([
  ...WORKS,
  ...wordSet("band company firm team club city town state country river island"),
]);

/** Each ties what follows to another event, another side or somewhere else. */
export const LINKS = wordSet(`after before because since until despite against following say says said told near over
  under out off outside behind beyond toward towards around between like unlike or versus`);

/** What follows one of these and "that" is put forward as so. After any other word it may be a demand, or a myth. */
export const REPORTING = wordSet(
  `say says said saying told announce announces announced confirm confirms confirmed report
  reports reported reveal reveals revealed show shows showed shown find finds found state states stated statement add adds
  added note notes noted admit admits admitted acknowledged explained disclosed concluded emerged heard learned fact`,
);

/** Titles, and nouns that open a sentence with no article. */
export const NOT_NAMES = wordSet(`president prime minister chancellor secretary governor gov mayor senator sen rep judge
  justice dr doctor professor prof sir dame lord lady king queen prince princess pope general gen chief ceo chairman
  coach captain inc corp ltd plc co group police people staff men women children media data fire rain snow smoke water
  oil gas gold food power work trade growth output demand research traffic turnout revenue profit income debt crime
  weather heat everyone someone all each many more most much`);

/** What follows one of these did not happen, or is not so. */
export const NEGATIONS = lookupOf([[
  true,
  `not n't no never neither nor none nobody no_one no_-_one nothing nowhere cannot without no_longer non hardly scarcely barely rarely seldom
  unable_to fail_to fails_to failed_to failing_to failure_to refuse_to refuses_to refused_to refusing_to refusal_to
  decline_to declines_to declined_to yet_to instead_of rather_than far_from anything_but short_of except deny denies denied denying
  denial rule_out rules_out ruled_out false falsely untrue wrongly mistakenly incorrectly debunked disproved
  cleared_of acquitted_of`,
], [false, "not_only not_just no_doubt not_least"]]);

/** What follows one of these is only alleged, possible, intended or wished for. */
export const HEDGES = lookupOf([[
  true,
  `may might can could would should must possibly possible perhaps maybe probably likely unlikely potentially apparently
  seem seems seemed seemingly appear_to appears_to appeared_to allege alleges alleged alleging allegedly allegation
  allegations reportedly supposedly purportedly rumour rumours rumoured rumor rumors rumored unconfirmed unverified
  speculation argue argues argued insist insists insisted claim claims claimed claiming accuse accuses accused accusing charged_with suspect suspects suspected
  suspicion believe believes believed think thinks thought fear fears feared doubt doubts doubted suggest suggests
  suggested expect expects expected predict predicts predicted forecast forecasts projected hope hopes hoped hoping
  plan_to plans_to planned_to planning_to intend intends intended aim_to aims_to aimed_to want wants wanted seek_to
  seeks_to seeking_to sought_to try_to tries_to tried_to trying_to attempt_to attempts_to attempted threaten_to
  threatens_to threatened_to promise_to promised pledged vowed offered_to agreed_to propose proposes proposed proposal
  considering considers urge urges urged call_for calls_for called_for called_on asked set_to due_to about_to poised_to
  said_to reported_to face_being faces_being talks_to almost nearly pretended whether if unless`,
]]);

/** These reach back over what came before them: "he lied, she claimed", "it sinks if it leaks". */
export const CONDITIONS = wordSet("if unless");

/** "The former president" is not the president. */
export const QUALIFIERS = wordSet(
  `former formerly once previously initially ex vice deputy assistant acting interim shadow fake mock replica future
  potential prospective anti semi co half few`,
);

export const PLACE_QUALIFIERS = wordSet("new north south east west northern southern eastern western central latin");

export const SUPERLATIVES = wordSet(`first only most best worst largest biggest smallest highest lowest longest shortest
  oldest youngest richest poorest fastest tallest hottest coldest deadliest strongest`);

/** What is said comes in a clause of its own. */
export const SPEECH = wordSet("say says said saying told");

export const ALIKE_PREPOSITIONS = [
  "in on at during within upon",
  "to into onto",
  "of in at on",
  "of for",
  "of from",
  "of by",
  "with by via",
]
  .map(wordSet);

/** Small words that turn a statement round when one stands for the other. */
export const OPPOSED_PREPOSITIONS = new Set(["from to", "from into", "by to", "by for", "by from", "for from"]);
