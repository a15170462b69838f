import type { ModelWork } from "../../models/model-jobs.ts";
import { connectFacts } from "./connect-facts.ts";
import { explodeEntry } from "./explode-entry.ts";
import { proposeCuratedEntries, proposeEvergreenEntries } from "./propose-entries.ts";
import { checkRewrites, rewriteFacts } from "./rewrite-facts.ts";

export const SEEDING_MODEL_WORK: ModelWork[] = [
  explodeEntry,
  proposeCuratedEntries,
  proposeEvergreenEntries,
  connectFacts,
  rewriteFacts,
  checkRewrites,
];
