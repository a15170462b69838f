import { withoutAccents } from "../text/words.ts";
import { type SourceDescription, type SourceFilter, TIERS } from "./description.ts";

type Described = Omit<SourceDescription, "iconUrl">;

export function selectSources<Source extends Described>(sources: Source[], filter: SourceFilter): Source[] {
  const [region, language, category, search] = [filter.region, filter.language, filter.category, filter.search]
    .map((text) => text && plain(text));
  return sources.filter((source) =>
    (source.active || filter.includeInactive) &&
    (source.ingestEnabled || !filter.ingestEnabledOnly) &&
    (!filter.tier || source.tier === filter.tier) &&
    (!filter.type || source.type === filter.type) &&
    (!region || plain(source.region) === region) &&
    (!language || `${plain(source.language)}-`.startsWith(`${language}-`)) &&
    (!category || source.categories.map(plain).includes(category)) &&
    (!search || plain(`${source.name}\n${source.id}\n${source.siteUrl}`).includes(search))
  );
}

export function byTierAndName<Source extends Described>(sources: Source[]): Source[] {
  const { compare } = new Intl.Collator("en");
  return sources.toSorted((a, b) =>
    TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier) || compare(a.name, b.name) || compare(a.id, b.id)
  );
}

/** A source's vertical is its first category, which is its broadest. */
export function countCategories(sources: Described[]) {
  return {
    verticals: tally(sources.flatMap(({ categories }) => categories.slice(0, 1))),
    categories: tally(sources.flatMap(({ categories }) => categories)),
  };
}

function tally(labels: string[]): { name: string; count: number }[] {
  return [...Map.groupBy(labels.toSorted(), (label) => label)]
    .map(([name, { length }]) => ({ name, count: length }))
    .sort((a, b) => b.count - a.count);
}

function plain(text: string): string {
  return withoutAccents(text).toLowerCase();
}
