export const round = (value, digits = 2) => Number(value.toFixed(digits));
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

/** The result of some work, with the seconds that it took. */
export async function timed(work) {
  const startedAt = performance.now();
  const result = await work();
  return { ...result, seconds: (performance.now() - startedAt) / 1000 };
}

/** The 95th percentile, in milliseconds. Each call is given its number, and the cursor of the one before. */
export async function p95(calls, read) {
  const times = [];
  let cursor;
  for (let call = 0; call < calls; call++) {
    const before = performance.now();
    cursor = (await read(call, cursor))?.cursor ?? undefined;
    times.push(performance.now() - before);
  }
  return round(percentile(times, 0.95), 0);
}
