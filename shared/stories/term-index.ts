import { heaviest, type Profile } from "./profile.ts";

const TERMS_INDEXED = 6;
const TERMS_ASKED = 8;
const LEADS_PER_TERM = 24;
const CANDIDATES_PER_ARTICLE = 4;
const SECONDS_PER_DAY = 86_400;
const DAYS = 2 ** 16;

/** A story's number and the day of one of its articles, in one safe integer. */
type Lead = number;

const dayOf = ({ lastAt }: Profile) => Math.min(Math.max(Math.floor(lastAt / SECONDS_PER_DAY), 0), DAYS - 1);
const storyOf = (lead: Lead) => Math.floor(lead / DAYS);

/**
 * The latest stories in which each term weighs much. It is capped for each term, so an article costs the same however
 * much the store holds.
 */
export class TermIndex {
  readonly #packed: Map<number, string>;
  readonly #leads = new Map<number, Lead[]>();
  readonly #changed = new Set<number>();

  constructor(packed: Map<number, string>) {
    this.#packed = packed;
  }

  /** The numbers of the stories that share most with an article, among those near it in time. */
  candidatesFor(article: Profile, windowSeconds: number): number[] {
    const day = dayOf(article);
    const windowDays = Math.ceil(windowSeconds / SECONDS_PER_DAY);
    const scores = new Map<number, number>();
    for (const place of heaviest(article, TERMS_ASKED)) {
      for (const lead of this.#leadsOf(article.terms[place]!)) {
        if (Math.abs(lead % DAYS - day) > windowDays) continue;
        scores.set(storyOf(lead), (scores.get(storyOf(lead)) ?? 0) + article.weights[place]!);
      }
    }
    return [...scores].sort((a, b) => b[1] - a[1]).slice(0, CANDIDATES_PER_ARTICLE).map(([story]) => story);
  }

  /** Notes that an article is in a story. */
  add(article: Profile, story: number): void {
    for (const place of heaviest(article, TERMS_INDEXED)) {
      const term = article.terms[place]!;
      const others = this.#leadsOf(term).filter((lead) => storyOf(lead) !== story);
      this.#leads.set(term, [story * DAYS + dayOf(article), ...others.slice(0, LEADS_PER_TERM - 1)]);
      this.#changed.add(term);
    }
  }

  /** Empty if it is as it was. */
  changeTo(term: number): string {
    return this.#changed.has(term) ? this.#leadsOf(term).join(" ") : "";
  }

  #leadsOf(term: number): Lead[] {
    if (!this.#leads.has(term)) {
      const packed = this.#packed.get(term);
      this.#leads.set(term, packed ? packed.split(" ").map(Number) : []);
    }
    return this.#leads.get(term)!;
  }
}
