import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";

/** The table's constraint holds the rules for names and counts. */
export const factSchemaShape = z.array(z.strictObject({
  name: z.string(),
  type: z.enum(["text", "number", "date"]),
  required: z.boolean().optional(),
  /** Whether a subject has one true value of this number in a story. */
  comparable: z.boolean().optional(),
}));

export type FactSchema = z.infer<typeof factSchemaShape>;

/** The topic's own schema, or else the nearest one up the tree. No topic has that of current events. */
export async function getFactSchema(db: Db, topicId: string | null): Promise<FactSchema> {
  return factSchemaShape.parse(await dataOf(db.rpc("get_fact_schema", { topic_id: topicId ?? undefined })));
}

export async function setFactSchema(db: Db, topic: string, fields: FactSchema): Promise<void> {
  await dataOf(db.rpc("set_fact_schema", { topic, fields }));
}

/** As a prompt gives it: "company, price (number, required)". */
export function describeSchema(schema: FactSchema): string {
  return schema.map(({ name, type, required }) => {
    const remarks = [type !== "text" && type, required && "required"].filter(Boolean);
    return remarks.length > 0 ? `${name} (${remarks.join(", ")})` : name;
  }).join(", ");
}
