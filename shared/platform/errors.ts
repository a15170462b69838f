import type { z } from "zod";

/** A failure that we foresaw: the code is stable, and the message is fit to show to a user. */
export class FactloomError extends Error {
  override name = "FactloomError";

  constructor(readonly code: string, message: string, options?: ErrorOptions) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** One line per problem, each led by the field that it is about. */
export function describeIssues(error: z.ZodError): string[] {
  return error.issues.map(({ path, message }) => path.length > 0 ? `${path.join(".")}: ${message}` : message);
}
