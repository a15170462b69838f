// The same with feeds that take 300 ms to answer, beside Miniflux at the better of two worker counts.
import { race } from "./support/race.ts";

export const measure = () => race({ latency: 300, minifluxWorkers: [16, 64], roundCount: 1 });
