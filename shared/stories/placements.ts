import { v7 as timeOrderedUuid } from "uuid";
import { joinAlike } from "./grouping.ts";
import { combine, type Profile } from "./profile.ts";

export interface Article extends Profile {
  id: number;
  reportKey: number | null;
}

export interface Story extends Profile {
  id: string;
  number: number;
}

/** A story as it stands after a batch, with the articles that it gained and the stories that it took the place of. */
export interface Placement extends Story {
  articles: Article[];
  absorbed: Story[];
}

const isArticle = (member: Article | Story): member is Article => "reportKey" in member;
const isStory = (member: Article | Story): member is Story => !isArticle(member);

/** Places each article in a story that it joins or founds. A story that grew may then prove to be one with another. */
export function placeInStories(articles: Article[], stories: Story[], windowSeconds: number): Placement[] {
  const groups = joinAlike<Article | Story>(articles, stories, windowSeconds);
  const founded = groups.filter((group) => !group.some(isStory)).map(toPlacement);
  const grownGroups = new Map(
    groups.filter((group) => group.some(isStory)).map((group) => [toPlacement(group), group]),
  );

  const grown = new Set([...grownGroups.values()].flat());
  const merged = joinAlike<Story>([...grownGroups.keys()], stories.filter((story) => !grown.has(story)), windowSeconds)
    .map((group) =>
      group.length === 1
        ? group[0] as Placement
        : toPlacement(group.flatMap((story) => grownGroups.get(story as Placement) ?? story))
    );
  return [...founded, ...merged];
}

// The oldest story keeps its id.
function toPlacement(members: (Article | Story)[]): Placement {
  const articles = members.filter(isArticle);
  const [survivor, ...absorbed] = members.filter(isStory).sort((a, b) => a.number - b.number);
  const { size, firstAt, lastAt, terms, weights } = combine(members);
  const { id, number } = survivor ?? { id: timeOrderedUuid(), number: Math.min(...articles.map(({ id }) => id)) };
  return { id, number, size, firstAt, lastAt, terms, weights, articles, absorbed };
}
