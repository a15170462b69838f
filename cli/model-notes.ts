import { areModelsOn } from "../shared/models/model-settings.ts";
import { opensAProvider } from "../shared/models/providers.ts";
import { listWaitingModelWork, type Waiting } from "../shared/models/spend.ts";
import { WAITS } from "../shared/models/waits.ts";
import { counted, note } from "./output.ts";
import { sampleOriginOf } from "./sample-store.ts";
import type { Target } from "./target.ts";

export const SAMPLE_IGNORES_KEYS = "The sample store ignores keys, so it calls no model.";

/** One call costs a small part of a cent. */
export function dollars(amount: number): string {
  return `$${amount.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: amount < 1 ? 6 : 2 })}`;
}

export function describeWaiting(waiting: Waiting[]): string[] {
  return [...Map.groupBy(waiting, ({ reason }) => reason)].map(([reason, kinds]) => {
    const jobs = counted(kinds.reduce((sum, { jobs }) => sum + jobs, 0), "job waits", "jobs wait");
    return `${jobs} for a model. ${WAITS[reason].cause} ${WAITS[reason].remedy}`;
  });
}

/** Says why work was left undone, or why a key went unused. */
export async function noteWhyModelsWait({ db, stack }: Pick<Target, "db" | "stack">): Promise<void> {
  const areOn = await areModelsOn(db);
  if (areOn && await sampleOriginOf(db)) return note(SAMPLE_IGNORES_KEYS);
  const waiting = await listWaitingModelWork(db, areOn);
  describeWaiting(waiting).forEach(note);
  if (!areOn && waiting.length === 0 && opensAProvider(Object.keys(stack?.outside.secrets ?? {}))) {
    note(`A model's key is set, and unused. ${WAITS.models_off.cause} ${WAITS.models_off.remedy}`);
  }
}
