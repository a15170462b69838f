/** A request may have 10 MB, and a character may take 3 bytes. */
const CHARACTERS_PER_CALL = 2_500_000;

/** Runs of items that are few enough, and small enough, for one call. */
export function* inBatches<Item>(items: Item[], maxCount: number): Generator<Item[]> {
  let batch: Item[] = [];
  let characters = 0;
  for (const item of items) {
    const size = JSON.stringify(item).length;
    if (batch.length === maxCount || batch.length > 0 && characters + size > CHARACTERS_PER_CALL) {
      yield batch;
      [batch, characters] = [[], 0];
    }
    batch.push(item);
    characters += size;
  }
  if (batch.length > 0) yield batch;
}
