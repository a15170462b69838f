import { z } from "zod";
import type { Task } from "../../models/model-settings.ts";
import { dataOf } from "../../platform/database.ts";
import { directionSchema, generationPrompt } from "./prompts.ts";
import { oneLine, ownerSchema, seedTasks } from "./seed-tasks.ts";

const payloadSchema = ownerSchema.extend({ topicId: z.string(), wanted: z.int(), focus: z.string().nullish() });
const topicSchema = z.object({
  topicPath: z.string().nullable(),
  knownNames: z.array(z.string()),
  direction: directionSchema,
})
  .nullable();

function proposeEntries(kind: string, task: Task) {
  return seedTasks({ name: kind, task, payload: payloadSchema }, async ({ db }, payload, ask, receipt) => {
    const topic = topicSchema.parse(
      await dataOf(db.rpc("read_for_generation", { job_id: payload.seedJobId, topic_id: payload.topicId })),
    );
    const names = topic ? (await ask(generationPrompt(topic, payload))).answer.names.map(oneLine) : [];
    return db.rpc("commit_proposed_entries", { ...receipt(), kind, names });
  });
}

export const proposeCuratedEntries = proposeEntries("seed_generate", "entry_generation");
export const proposeEvergreenEntries = proposeEntries("seed_evergreen", "evergreen");
