import { z } from "zod";
import { dataOf, type Db } from "../../platform/database.ts";

const daySchema = z.object({
  day: z.string(),
  attempts: z.number(),
  passed: z.number(),
  passRate: z.coerce.number(),
  /** A count for each reason. */
  failures: z.record(z.string(), z.number()),
});

export type SynthesisDay = z.infer<typeof daySchema>;

/** The latest UTC days on which a model wrote any synthesis, the last first. Empty for all but operators. */
export async function readSynthesisPassRate(db: Db, days: number): Promise<SynthesisDay[]> {
  const rows = db.from("synthesis_pass_rate").select("day, attempts, passed, passRate:pass_rate, failures");
  return z.array(daySchema).parse(await dataOf(rows.order("day", { ascending: false }).limit(days)));
}
