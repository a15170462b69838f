import assert from "node:assert/strict";
import fc from "fast-check";
import { groupArticles } from "../../shared/stories/grouping.ts";
import { packProfile, unpackProfile } from "../../shared/stories/profile.ts";
import { countTerms, weighTerms } from "../../shared/stories/terms.ts";
import { PROPERTY_RUNS } from "../support/samples.ts";

const profileOf = (text, at = 0) => ({
  size: 1,
  firstAt: at,
  lastAt: at,
  sum: weighTerms(countTerms(text), new Map(), 1),
});
const profiles = fc.array(
  fc.tuple(fc.subarray(["bridge", "flood", "comet", "vote", "oak", "ferry", "bank", "cup"]), fc.nat(300))
    .map(([words, at]) => profileOf(words.join(" "), at)),
  { maxLength: 25 },
);

Deno.test("every article lands in exactly one group, and no story in two", () => {
  fc.assert(
    fc.property(profiles, profiles, (articles, stories) => {
      const groups = groupArticles(articles, stories, 100);
      assert.deepEqual(groups.flatMap((group) => group.articles).sort((a, b) => a - b), [...articles.keys()]);
      const joined = groups.map(({ story }) => story).filter((story) => story !== null);
      assert.equal(new Set(joined).size, joined.length);
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("an article joins the story that it is most like", () => {
  const stories = [profileOf("flood closes ferry port"), profileOf("flood breaks oak bridge")];
  assert.deepEqual(groupArticles([profileOf("oak bridge lost to flood")], stories, 100), [{ articles: [0], story: 1 }]);
});

Deno.test("a profile survives packing", () => {
  const profile = { size: 3, firstAt: -5, lastAt: 2 ** 33, sum: new Map([[-7, 1.5], [2 ** 31 - 1, 0.25]]) };
  assert.deepEqual(unpackProfile(packProfile(profile)), profile);
});
