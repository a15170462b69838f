import { v7 as timeOrderedUuid } from "uuid";
import { z } from "zod";
import { dataOf } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import type { Step } from "../platform/steps.ts";
import { type Group, groupArticles } from "./grouping.ts";
import { combine, packProfile, type Profile, unpackProfile } from "./profile.ts";
import { addInto, countTerms, heaviest, type Vector, weighTerms } from "./terms.ts";

const ARTICLES_PER_BATCH = 500;
/** The headline and the opening say what an article is about. What follows is mostly background. */
const CHARACTERS_READ = 700;
const INDEX_TERMS_PER_ARTICLE = 6;
const CANDIDATES_PER_ARTICLE = 5;
const SECONDS_PER_DAY = 86_400;

const claimSchema = z.object({
  laneId: z.number(),
  leaseToken: z.string(),
  placedCount: z.number(),
  windowHours: z.number(),
  articles: z.array(z.object({ id: z.number(), publishedAt: z.number(), body: z.string() })),
});
const termCountsSchema = z.object({ terms: z.array(z.number()), counts: z.array(z.number()) });
const candidatesSchema = z.array(z.object({ id: z.string(), profile: z.string() }));

type Claim = z.infer<typeof claimSchema>;

interface Article extends Profile {
  id: number;
  day: number;
  indexTerms: number[];
}

interface Story extends Profile {
  id: string;
}

/** Places one batch of waiting articles, each in a story that it joins or founds. */
export const placeArticles: Step = async (platform) => {
  const { db, budget } = platform;
  const claim = claimSchema.nullable().parse(
    await dataOf(db.rpc("claim_unplaced_articles", { max_count: ARTICLES_PER_BATCH, max_length: CHARACTERS_READ })),
  );
  if (!claim) return null;

  const { articles, batchCounts } = await profileArticles(platform, claim);
  const stories = await findCandidates(platform, claim, articles);
  const placements = budget.spend(() =>
    groupArticles(articles, stories, claim.windowHours * 3600).map((group) => toPlacement(group, articles, stories))
  );

  const placed = await dataOf(db.rpc("place_articles", {
    lane_id: claim.laneId,
    lease_token: claim.leaseToken,
    placements,
    terms: [...batchCounts.keys()],
    term_counts: [...batchCounts.values()],
  }));
  return { placed };
};

async function profileArticles({ db, budget }: Platform, claim: Claim) {
  const batchCounts: Vector = new Map();
  const counted = budget.spend(() =>
    claim.articles.map((article) => {
      const counts = countTerms(article.body);
      for (const term of counts.keys()) batchCounts.set(term, (batchCounts.get(term) ?? 0) + 1);
      return { ...article, counts };
    })
  );
  const known = termCountsSchema.parse(
    await dataOf(db.rpc("count_terms", { lane_id: claim.laneId, terms: [...batchCounts.keys()] })),
  );

  const articles = budget.spend(() => {
    const allCounts = addInto(new Map(batchCounts), known.terms.map((term, index) => [term, known.counts[index]!]));
    return counted.map(({ id, publishedAt, counts }): Article => {
      const sum = weighTerms(counts, allCounts, claim.placedCount + counted.length);
      const indexTerms = heaviest(sum, INDEX_TERMS_PER_ARTICLE).map(([term]) => term);
      const day = Math.floor(publishedAt / SECONDS_PER_DAY);
      return { id, day, indexTerms, size: 1, firstAt: publishedAt, lastAt: publishedAt, sum };
    });
  });
  return { articles, batchCounts };
}

async function findCandidates({ db, budget }: Platform, claim: Claim, articles: Article[]): Promise<Story[]> {
  const found = await dataOf(db.rpc("find_story_candidates", {
    lane_id: claim.laneId,
    probes: articles.map(({ id, day, indexTerms }) => ({ id, day, terms: indexTerms })),
    window_days: Math.ceil(claim.windowHours / 24),
    per_article: CANDIDATES_PER_ARTICLE,
  }));
  return budget.spend(() =>
    candidatesSchema.parse(found).map(({ id, profile }) => ({ id, ...unpackProfile(profile) }))
  );
}

function toPlacement(group: Group, articles: Article[], stories: Story[]) {
  const members = group.articles.map((index) => articles[index]!);
  const story = group.story === null ? undefined : stories[group.story];
  return {
    storyId: story?.id ?? timeOrderedUuid(),
    articleIds: members.map(({ id }) => id),
    profile: packProfile(combine(story ? [story, ...members] : members)),
    indexTerms: members.flatMap(({ indexTerms }) => indexTerms),
    indexDays: members.flatMap(({ indexTerms, day }) => indexTerms.map(() => day)),
  };
}
