import { z } from "zod";
import { describeIssues, FactloomError } from "../../platform/errors.ts";

export const ANSWER_KEYS = ["text", "letter", "from-0", "from-1"] as const;

const names = z.array(z.string().min(1));

export const sheetMappingSchema = z.strictObject({
  /** Several are joined, as a first and a last name are. */
  nameColumn: z.union([z.string().min(1), names.min(1)]),
  include: names,
  exclude: names,
  topic: z.string().min(1),
  topicColumn: z.string().min(1),
  /** 0 if there is no header. */
  headerRow: z.int().min(0),
  answerKey: z.enum(ANSWER_KEYS),
}).partial();

const mappingSchema = sheetMappingSchema.extend({
  /** Of a CSV file that is not Unicode, such as windows-1250. */
  encoding: z.string().optional(),
  /** What differs for a sheet, or false to leave it out. */
  sheets: z.record(z.string(), z.union([z.literal(false), sheetMappingSchema])).optional(),
});

/** What a user says about a file, in place of what would be worked out from it. */
export type Mapping = z.infer<typeof mappingSchema>;
export type SheetMapping = z.infer<typeof sheetMappingSchema>;

export function readMapping(text: string): Mapping {
  try {
    return mappingSchema.parse(JSON.parse(text));
  } catch (error) {
    const problem = error instanceof z.ZodError ? describeIssues(error).join("; ") : "It is not JSON";
    throw new FactloomError("bad_mapping", `Its saved mapping cannot be used. ${problem}.`);
  }
}
