import type { Profile } from "./profile.ts";

/** The mean cosine between two groups' articles at which they are one story. */
const JOIN_THRESHOLD = 0.22;
/** Coverage of a big story is more varied, so its mean similarity is raised by its size to this power. */
const SIZE_BONUS = 0.1;
/** What is left of the similarity of two groups that lie a whole window apart. Further apart, they never join. */
const SIMILARITY_AT_WINDOW_EDGE = 0.7;

/** Indexes into the arguments of groupArticles. `story` is null for a new story. */
export interface Group {
  articles: number[];
  story: number | null;
}

interface Cluster extends Group, Omit<Profile, "sum"> {
  /** Its own column in every row of dot products. */
  column: number;
  isAbsorbed: boolean;
}

/** A cluster made only of new articles, which may still join another. */
interface Seeker extends Cluster {
  /** The dot product of its summed vector with every cluster's. */
  dots: Float32Array;
  best: Cluster | null;
  bestScore: number;
}

/**
 * Joins new articles to each other and to known stories by average linkage, the most alike pair first, so that the
 * order of arrival within a batch does not matter. Two known stories are never joined.
 */
export function groupArticles(articles: Profile[], stories: Profile[], windowSeconds: number): Group[] {
  const rows = dotProducts(articles, [...articles, ...stories]);
  let seekers = articles.map((profile, column): Seeker => ({
    ...clusterOf(profile, column, { articles: [column], story: null }),
    dots: rows[column]!,
    best: null,
    bestScore: 0,
  }));
  const clusters: Cluster[] = [
    ...seekers,
    ...stories.map((profile, story) => clusterOf(profile, articles.length + story, { articles: [], story })),
  ];

  function consider(seeker: Seeker, other: Cluster): void {
    if (other === seeker || other.isAbsorbed) return;
    const score = similarity(seeker, other, windowSeconds);
    if (score <= seeker.bestScore) return;
    seeker.best = other;
    seeker.bestScore = score;
  }

  function findBest(seeker: Seeker): void {
    seeker.best = null;
    seeker.bestScore = JOIN_THRESHOLD;
    const { dots } = seeker;
    // No score exceeds its dot product, so most columns need no closer look.
    for (let column = 0; column < dots.length; column++) {
      if (dots[column]! > seeker.bestScore) consider(seeker, clusters[column]!);
    }
  }

  seekers.forEach(findBest);
  while (seekers.length > 0) {
    const joiner = seekers.reduce((a, b) => b.bestScore > a.bestScore ? b : a);
    const host = joiner.best;
    if (!host) break;

    absorb(host, joiner);
    seekers = seekers.filter((seeker) => seeker !== joiner);
    for (const seeker of seekers) {
      seeker.dots[host.column]! += seeker.dots[joiner.column]!;
      if (seeker === host) joiner.dots.forEach((dot, column) => seeker.dots[column]! += dot);
      if (seeker === host || seeker.best === host || seeker.best === joiner) findBest(seeker);
      else consider(seeker, host);
    }
  }

  return clusters.filter((cluster) => !cluster.isAbsorbed && cluster.articles.length > 0)
    .map(({ articles, story }) => ({ articles, story }));
}

function clusterOf({ size, firstAt, lastAt }: Profile, column: number, group: Group): Cluster {
  return { ...group, size, firstAt, lastAt, column, isAbsorbed: false };
}

function absorb(host: Cluster, joiner: Cluster): void {
  host.articles.push(...joiner.articles);
  host.size += joiner.size;
  host.firstAt = Math.min(host.firstAt, joiner.firstAt);
  host.lastAt = Math.max(host.lastAt, joiner.lastAt);
  joiner.isAbsorbed = true;
}

function similarity(seeker: Seeker, other: Cluster, windowSeconds: number): number {
  const dot = seeker.dots[other.column]!;
  const gap = Math.max(0, seeker.firstAt - other.lastAt, other.firstAt - seeker.lastAt) / windowSeconds;
  if (dot === 0 || gap > 1) return 0;
  return dot / (seeker.size * other.size) ** (1 - SIZE_BONUS) * (1 - gap * (1 - SIMILARITY_AT_WINDOW_EDGE));
}

/** Through an index by term, so that only pairs which share a term cost anything. */
function dotProducts(rowProfiles: Profile[], columnProfiles: Profile[]): Float32Array[] {
  const rows = rowProfiles.map(() => new Float32Array(columnProfiles.length));
  const rowsByTerm = new Map<number, { row: Float32Array; weight: number }[]>();
  rowProfiles.forEach(({ sum }, index) => {
    for (const [term, weight] of sum) {
      if (!rowsByTerm.has(term)) rowsByTerm.set(term, []);
      rowsByTerm.get(term)?.push({ row: rows[index]!, weight });
    }
  });
  columnProfiles.forEach(({ sum }, column) => {
    for (const [term, columnWeight] of sum) {
      for (const { row, weight } of rowsByTerm.get(term) ?? []) row[column]! += weight * columnWeight;
    }
  });
  return rows;
}
