import { z } from "zod";
import { modelJobs } from "../../shared/models/model-jobs.ts";
import { workModelJobs } from "../../shared/models/work-model-jobs.ts";
import { dataOf } from "../../shared/platform/database.ts";

// The least kind of model job: it asks for its words back, and stores them.

const ADD_ECHO_JOBS = `
  select private.add_job_kind('echo', 'For tests.', needs_model => true);
  create table private.echoes (word text);
  create function public.commit_echoes(leases jsonb) returns void language sql security definer as $$
    insert into private.echoes select payload ->> 'word' from private.settle_jobs('echo', leases)
  $$;`;

const payload = z.object({ word: z.string(), workspaceId: z.string().nullable(), seedJobId: z.int().optional() });
const schema = z.object({ words: z.array(z.string()) });

export const echoPrompt = (input) => ({ name: "echo", instructions: "Repeat.", input, schema, maxOutputTokens: 200 });
export const echoReply = ({ input }) => ({ words: JSON.parse(input) });

export function workEchoes(platform, { batchSize = 1, prompt = echoPrompt } = {}) {
  const work = modelJobs({ name: "echo", payload, batchSize, task: "extraction" }, async ({ db }, jobs, ask) => {
    await ask(prompt(jobs.map(({ payload }) => payload.word)));
    await dataOf(db.rpc("commit_echoes", { leases: jobs.map(({ lease }) => lease) }));
    return { echoes: jobs.length };
  });
  return workModelJobs(platform, [work]);
}

export async function addEchoJobs({ stack: { database } }) {
  await database.runScript(ADD_ECHO_JOBS);
  database.connection.clearSchemaCache();
}

export function queueEchoes({ rpc }, count, owner = {}) {
  const payloads = Array.from(
    { length: count },
    (_, index) => ({ word: `word ${index}`, workspaceId: null, ...owner }),
  );
  return rpc("enqueue_jobs", { kind: "echo", payloads });
}
