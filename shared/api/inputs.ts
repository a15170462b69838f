// The parts of addresses that several routes share.
import { z } from "zod";

export const label = z.string().min(1).max(200);
export const instant = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);

export const idParams = z.object({ id: z.guid() });
export const sourceParams = z.object({ id: z.string().max(200).regex(/^[\w.-]+$/) });

export const paging = {
  cursor: label.optional().describe("From the page before."),
  limit: z.coerce.number().int().min(1).max(1000).optional().describe("At most 100, or 1,000 with the secret key."),
};

export const topicAndLanguage = {
  topic: label.optional().describe("With its subcategories."),
  language: label.optional(),
};
