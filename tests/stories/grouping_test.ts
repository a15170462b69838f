import assert from "node:assert/strict";
import fc from "fast-check";
import { placeInStories } from "../../shared/stories/placements.ts";
import { packProfile, profileOfArticle, unpackProfile } from "../../shared/stories/profile.ts";
import { readArticle } from "../../shared/stories/read-article.ts";
import { PROPERTY_RUNS } from "../support/samples.ts";

const profileOf = (text, at = 0) => profileOfArticle(readArticle(text, "en").counts, () => 1, at);
const asArticles = (profiles) => profiles.map((profile, index) => ({ ...profile, id: 100 + index, reportKey: null }));
const asStories = (profiles) => profiles.map((profile, number) => ({ ...profile, id: `story ${number}`, number }));
const profiles = fc.array(
  fc.tuple(fc.subarray("bridge flood comet vote oak ferry bank cup tax swim".split(" ")), fc.nat(300))
    .map(([words, at]) => profileOf(words.join(" "), at)),
  { maxLength: 25 },
);

Deno.test("every article lands in one story, no story is in two, the oldest keeps its id, and sizes add up", () => {
  fc.assert(
    fc.property(profiles.map(asArticles), profiles.map(asStories), (articles, stories) => {
      const placements = placeInStories(articles, stories, 100);
      const placedIds = placements.flatMap((story) => story.articles.map(({ id }) => id));
      assert.deepEqual(placedIds.sort(), articles.map(({ id }) => id));

      const numbers = placements.flatMap((story) => [story, ...story.absorbed]).map(({ number }) => number);
      assert.equal(new Set(numbers).size, numbers.length);
      for (const { number, size, articles, absorbed } of placements) {
        assert.ok(articles.length > 0 && absorbed.every((story) => story.number > number));
        assert.equal(size, articles.length + absorbed.length + Number(number < 100));
      }
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("an article joins the story that it is most like", () => {
  const stories = asStories([profileOf("flood closes ferry port gate lock"), profileOf("flood breaks oak bridge")]);
  const [placement] = placeInStories(asArticles([profileOf("oak bridge lost to flood")]), stories, 100);
  assert.deepEqual([placement.id, placement.absorbed], ["story 1", []]);
});

Deno.test("a profile survives packing", () => {
  const profile = { size: 3, firstAt: -5, lastAt: 2 ** 33, terms: [-7, 2 ** 31 - 1], weights: [1.5, 0.25] };
  assert.deepEqual(unpackProfile(packProfile(profile)), profile);
});
