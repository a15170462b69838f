import { z } from "zod";
import { dataOf, type Db } from "../../shared/platform/database.ts";
import { type Services, servicesSchema } from "../../shared/platform/services.ts";
import { waitFor } from "../wait.ts";
import { failed, type Finding, ok, REDEPLOY } from "./check.ts";

const FUNCTIONS = ["ingest", "sync", "worker"];
/** Longer than the timeout of the call itself, which also leaves an answer. */
const ANSWER_WITHIN_MS = 15_000;

const answerSchema = z.object({
  status: z.number().nullable(),
  body: z.string().nullable(),
  error: z.string().nullable(),
}).nullable();

type Answer = z.infer<typeof answerSchema>;

/** Calls each function from inside the database, with Vault's URL and key, as the schedules do. */
export async function probeFunctions(db: Db): Promise<{ calls: Finding; services?: Services }> {
  const answers = await Promise.all(FUNCTIONS.map(async (name) => ({ name, answer: await probe(db, name) })));
  const failure = answers.find(({ answer }) => answer?.status !== 200);
  if (failure) return { calls: explain(failure.name, failure.answer) };

  const services = readServices(answers.find(({ name }) => name === "sync")?.answer?.body);
  return services
    ? { calls: ok(`The database reaches ${FUNCTIONS.join(", ")}.`), services }
    : { calls: failed("What answers as sync is not this version of Factloom.", REDEPLOY) };
}

async function probe(db: Db, function_name: string): Promise<Answer> {
  const request_id = await dataOf(db.rpc("send_probe", { function_name }));
  return waitFor(async () => answerSchema.parse(await dataOf(db.rpc("read_probe", { request_id }))), ANSWER_WITHIN_MS);
}

function explain(name: string, answer: Answer): Finding {
  if (!answer) return failed("pg_net sends nothing.", "In the SQL editor, run: select net.worker_restart()");
  if (answer.status === null) return failed(`${name} could not be reached: ${answer.error}`, REDEPLOY);
  if (answer.status === 401) return failed(`${name} refuses the key in Vault, which may have been replaced.`, REDEPLOY);
  if (answer.status === 404) return failed(`${name} is not deployed.`, REDEPLOY);
  return failed(`${name} answered ${answer.status}.`, `Read its log in the dashboard, under Edge Functions → ${name}.`);
}

function readServices(body: string | null | undefined): Services | undefined {
  try {
    return servicesSchema.parse(JSON.parse(body ?? ""));
  } catch {
    return undefined;
  }
}
