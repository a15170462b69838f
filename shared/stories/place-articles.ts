import { z } from "zod";
import { dataOf } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import type { Step } from "../platform/steps.ts";
import { type Article, placeInStories, type Story } from "./placements.ts";
import { packProfile, profileOfArticle, unpackProfile } from "./profile.ts";
import { rarityOf } from "./rarity.ts";
import { readArticle } from "./read-article.ts";
import { TermIndex } from "./term-index.ts";
import type { Vector } from "./terms.ts";

const ARTICLES_PER_BATCH = 1000;
const WORST_BATCH_CPU_MS = 400;
/** The headline and the opening say what an article is about. What follows is mostly background. */
const CHARACTERS_READ = 1000;

const claimSchema = z.object({
  laneId: z.number(),
  leaseToken: z.string(),
  language: z.string(),
  placedCount: z.number(),
  windowHours: z.number(),
  articles: z.array(z.object({ id: z.number(), publishedAt: z.number().nullable(), body: z.string().nullable() })),
});
const laneTermsSchema = z.object({
  terms: z.array(z.number()),
  counts: z.array(z.number()),
  leads: z.array(z.string()),
});
const profilesSchema = z.array(z.object({ number: z.number(), id: z.string(), profile: z.string() }));

type Claim = z.infer<typeof claimSchema>;

/** Places one batch of waiting articles, each in a story that it joins or founds. */
export const placeArticles: Step = async (platform) => {
  const { db, budget } = platform;
  const max_count = Math.ceil(ARTICLES_PER_BATCH * Math.min(1, budget.leftMs() / WORST_BATCH_CPU_MS));
  const claim = claimSchema.nullable().parse(
    await dataOf(db.rpc("claim_unplaced_articles", { max_count, max_length: CHARACTERS_READ })),
  );
  if (!claim) return null;

  const windowSeconds = claim.windowHours * 3600;
  const { articles, uses, index } = await profileArticles(platform, claim);
  const stories = await findCandidates(platform, articles, index, windowSeconds);

  const batch = budget.spend(() => {
    const placements = placeInStories(articles, stories, windowSeconds).map((story) => {
      for (const article of story.articles) index.add(article, story.number);
      return {
        number: story.number,
        storyId: story.id,
        profile: packProfile(story),
        articleIds: story.articles.map(({ id }) => id),
        reportKeys: story.articles.map(({ reportKey }) => reportKey),
        absorbedIds: story.absorbed.map(({ id }) => id),
      };
    });
    const terms = [...Int32Array.from(uses.keys()).sort()];
    return {
      placements,
      terms,
      counts: terms.map((term) => uses.get(term)!),
      leads: terms.map((term) => index.changeTo(term)),
    };
  });

  const lease = {
    lane_id: claim.laneId,
    lease_token: claim.leaseToken,
    claimed_ids: claim.articles.map(({ id }) => id),
  };
  const placed = await dataOf(db.rpc("place_articles", { ...lease, ...batch }));
  return { placed, merged: batch.placements.flatMap(({ absorbedIds }) => absorbedIds).length };
};

/** `uses` is how many of the lane's articles have each of this batch's terms, the batch included. */
async function profileArticles({ db, budget }: Platform, { laneId, language, placedCount, articles: claimed }: Claim) {
  const uses: Vector = new Map();
  const texts = budget.spend(() =>
    claimed.flatMap(({ id, publishedAt, body }) => {
      if (publishedAt === null || body === null) return [];
      const { counts, reportKey } = readArticle(body, language);
      for (const term of counts.keys()) uses.set(term, (uses.get(term) ?? 0) + 1);
      return [{ id, publishedAt, counts, reportKey }];
    })
  );
  const answer = await dataOf(db.rpc("read_lane_terms", { lane_id: laneId, terms: [...uses.keys()] }));

  return budget.spend(() => {
    const known = laneTermsSchema.parse(answer);
    known.terms.forEach((term, place) => uses.set(term, uses.get(term)! + known.counts[place]!));
    const rarities: Vector = new Map();
    for (const [term, count] of uses) rarities.set(term, rarityOf(term, count, placedCount + texts.length, language));

    const articles = texts.map(({ id, publishedAt, counts, reportKey }): Article =>
      Object.assign(profileOfArticle(counts, (term) => rarities.get(term)!, publishedAt), { id, reportKey })
    );
    return {
      articles,
      uses,
      index: new TermIndex(new Map(known.terms.map((term, place) => [term, known.leads[place]!]))),
    };
  });
}

async function findCandidates(
  { db, budget }: Platform,
  articles: Article[],
  index: TermIndex,
  windowSeconds: number,
): Promise<Story[]> {
  const numbers = budget.spend(
    () => [...new Set(articles.flatMap((article) => index.candidatesFor(article, windowSeconds)))],
  );
  const answer = numbers.length > 0 ? await dataOf(db.rpc("read_story_profiles", { numbers })) : [];
  return budget.spend(() =>
    profilesSchema.parse(answer).map(({ profile, number, id }) => Object.assign(unpackProfile(profile), { number, id }))
  );
}
