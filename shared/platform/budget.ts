// The host kills a worker at 2 s of CPU, summed over all its requests, and offers no way to read the figure.

/** Past the host's soft limit of 1 s, so that it retires the worker and the next call gets a fresh one. */
const STOP_CLAIMING_CPU_MS = 1200;
/** Leaves enough to commit what is done and hand back the rest. */
const STOP_WORKING_CPU_MS = 1450;
/** A request that reaches an old worker is left about 75 s. */
const WALL_CLOCK_MS = 70_000;

// What a fetch costs outside any code that we can time. A request on loopback measures 0.4 ms, and the rest is for TLS.
// `npm run bench -- edge` compares the whole estimate with the real figure.
const CPU_MS_PER_FETCH = 1;
const CPU_MS_PER_MEGABYTE = 12;

/** An estimate of the CPU time that one worker has used. */
export interface CpuMeter {
  usedMs: number;
}

export interface Budget {
  /** Runs synchronous work, and charges the time it took. */
  spend<Result>(work: () => Result): Result;
  /** For work that cannot be timed. */
  charge(cpuMs: number): void;
  chargeFetch(bytes: number): void;
  /** Whether to take on more work, which may need the given time on the wall clock. */
  mayClaim(worstCaseMs: number): boolean;
  /** Whether to go on with work that is already claimed, and that may take the given CPU time. */
  mayContinue(worstCaseCpuMs?: number): boolean;
  usedMs(): number;
  leftMs(): number;
  wallClockLeftMs(): number;
}

/** The budget of one invocation, on the meter of its worker. */
export function createBudget(meter: CpuMeter, elapsedMs: () => number = startStopwatch()): Budget {
  return {
    spend(work) {
      const before = elapsedMs();
      try {
        return work();
      } finally {
        meter.usedMs += elapsedMs() - before;
      }
    },
    charge: (cpuMs) => void (meter.usedMs += cpuMs),
    chargeFetch(bytes) {
      meter.usedMs += CPU_MS_PER_FETCH + CPU_MS_PER_MEGABYTE * bytes / 1e6;
    },
    mayClaim: (worstCaseMs) => meter.usedMs < STOP_CLAIMING_CPU_MS && elapsedMs() + worstCaseMs < WALL_CLOCK_MS,
    mayContinue: (worstCaseCpuMs = 0) => meter.usedMs + worstCaseCpuMs < STOP_WORKING_CPU_MS,
    usedMs: () => meter.usedMs,
    leftMs: () => STOP_WORKING_CPU_MS - meter.usedMs,
    wallClockLeftMs: () => WALL_CLOCK_MS - elapsedMs(),
  };
}

function startStopwatch(): () => number {
  const startedAt = performance.now();
  return () => performance.now() - startedAt;
}
