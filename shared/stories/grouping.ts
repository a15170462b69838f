import type { Profile } from "./profile.ts";

/** The mean cosine between two groups' articles at which they are one story. */
const JOIN_THRESHOLD = 0.235;
/**
 * Coverage of a big story is more varied, so its mean similarity is raised as it grows past this size. A bonus from the
 * first article on joined look-alike events, and with no cap two big stories would swallow anything between them.
 */
const SIZE_BONUS = { size: 30, power: 0.3, cap: 1.6 };
/** What is left of the similarity of two groups that lie a whole window apart. Further apart, they never join. */
const SIMILARITY_AT_WINDOW_EDGE = 0.6;

interface Cluster<Member> extends Pick<Profile, "size" | "firstAt" | "lastAt"> {
  members: Member[];
  /** Its own column in every row of dot products. */
  column: number;
  /** Of its summed vector, which is its size if all its articles are alike. */
  length: number;
  /** Turns a dot product of sums into a mean, with the bonus. Zero once it has been absorbed. */
  scale: number;
}

/** A cluster made only of seekers, which may still join another. */
interface Seeker<Member> extends Cluster<Member> {
  /** The dot product of its summed vector with every cluster's. */
  dots: Float32Array;
  best: Cluster<Member> | null;
  bestScore: number;
}

/**
 * Joins seekers to each other and to the settled by average linkage, the most alike pair first, so that their order
 * does not matter. Two that are settled are never joined. Gives each group that has a seeker.
 */
export function joinAlike<Member extends Profile>(
  seeking: Member[],
  settled: Member[],
  windowSeconds: number,
): Member[][] {
  const rows = dotProducts(seeking, [...seeking, ...settled]);
  const seekers = seeking.map((member, column): Seeker<Member> =>
    Object.assign(clusterOf(member, column), { dots: rows[column]!, best: null, bestScore: 0 })
  );
  const clusters = [...seekers, ...settled.map((member, index) => clusterOf(member, seeking.length + index))];

  function consider(seeker: Seeker<Member>, other: Cluster<Member>): void {
    const mean = seeker.dots[other.column]! * seeker.scale * other.scale;
    if (mean <= seeker.bestScore || other === seeker) return;
    const score = mean * nearnessInTime(seeker, other, windowSeconds);
    if (score <= seeker.bestScore) return;
    seeker.best = other;
    seeker.bestScore = score;
  }

  function findBest(seeker: Seeker<Member>): void {
    seeker.best = null;
    seeker.bestScore = JOIN_THRESHOLD;
    const { dots } = seeker;
    // No scale exceeds 1, so most columns need no closer look.
    const least = JOIN_THRESHOLD / seeker.scale;
    for (let column = 0; column < dots.length; column++) {
      if (dots[column]! > least) consider(seeker, clusters[column]!);
    }
  }

  seekers.forEach(findBest);
  while (seekers.length > 0) {
    const joiner = seekers.reduce((a, b) => b.bestScore > a.bestScore ? b : a);
    const host = joiner.best;
    if (!host) break;

    absorb(host, joiner, joiner.dots[host.column]!);
    seekers.splice(seekers.indexOf(joiner), 1);
    for (const seeker of seekers) {
      // The table is symmetric, and reading along the joiner's row is far quicker than down its column.
      const gained = joiner.dots[seeker.column]!;
      if (seeker === host) addInto(seeker.dots, joiner.dots);
      else if (gained > 0) seeker.dots[host.column]! += gained;

      if (seeker === host || seeker.best === host || seeker.best === joiner) findBest(seeker);
      else if (gained > 0) consider(seeker, host);
    }
  }

  return clusters.filter(({ scale, column, members }) => scale > 0 && (column < seeking.length || members.length > 1))
    .map(({ members }) => members);
}

// Reprints make a story big without making it varied, so the bonus stops where the mean would become a plain cosine.
function scaleOf(size: number, length: number): number {
  const bonus = Math.min((1 + (size - 1) / SIZE_BONUS.size) ** SIZE_BONUS.power, SIZE_BONUS.cap);
  return Math.min(bonus / size, 1 / Math.max(length, 1));
}

function clusterOf<Member extends Profile>(member: Member, column: number): Cluster<Member> {
  const { size, firstAt, lastAt, weights } = member;
  const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
  return { members: [member], size, firstAt, lastAt, column, length, scale: scaleOf(size, length) };
}

function absorb<Member>(host: Cluster<Member>, joiner: Cluster<Member>, dot: number): void {
  host.members.push(...joiner.members);
  host.size += joiner.size;
  host.length = Math.sqrt(host.length ** 2 + joiner.length ** 2 + 2 * dot);
  host.scale = scaleOf(host.size, host.length);
  host.firstAt = Math.min(host.firstAt, joiner.firstAt);
  host.lastAt = Math.max(host.lastAt, joiner.lastAt);
  joiner.scale = 0;
}

function addInto(sum: Float32Array, more: Float32Array): void {
  for (let column = 0; column < sum.length; column++) sum[column]! += more[column]!;
}

function nearnessInTime(one: Cluster<unknown>, other: Cluster<unknown>, windowSeconds: number): number {
  const gap = Math.max(0, one.firstAt - other.lastAt, other.firstAt - one.lastAt) / windowSeconds;
  return gap > 1 ? 0 : 1 - gap * (1 - SIMILARITY_AT_WINDOW_EDGE);
}

/** Through an index by term, so that only pairs which share a term cost anything. */
function dotProducts(rowProfiles: Profile[], columnProfiles: Profile[]): Float32Array[] {
  const columnsByTerm = new Map<number, { columns: number[]; weights: number[] }>();
  for (const { terms } of rowProfiles) {
    for (const term of terms) if (!columnsByTerm.has(term)) columnsByTerm.set(term, { columns: [], weights: [] });
  }
  columnProfiles.forEach(({ terms, weights }, column) =>
    terms.forEach((term, index) => {
      const sharing = columnsByTerm.get(term);
      sharing?.columns.push(column);
      sharing?.weights.push(weights[index]!);
    })
  );

  const width = columnProfiles.length;
  const table = new Float32Array(rowProfiles.length * width);
  return rowProfiles.map(({ terms, weights: rowWeights }, place) => {
    const row = table.subarray(place * width, (place + 1) * width);
    terms.forEach((term, index) => {
      const { columns, weights } = columnsByTerm.get(term)!;
      const weight = rowWeights[index]!;
      for (let at = 0; at < columns.length; at++) row[columns[at]!]! += weight * weights[at]!;
    });
    return row;
  });
}
