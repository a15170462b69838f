// The first and the next poll of 1,400 feeds, beside Miniflux.
import { race } from "./support/race.ts";

export const measure = () => race({ latency: 0, minifluxWorkers: [16], roundCount: 3 });
