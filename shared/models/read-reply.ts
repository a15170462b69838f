import { z } from "zod";
import { describeIssues } from "../platform/errors.ts";
import { type Usage, usageSchema } from "./cost.ts";
import type { BadAnswer, ProviderFailure } from "./failures.ts";

const replySchema = z.object({
  model: z.string().regex(/^[!-~]{1,200}$/).optional().catch(undefined),
  usage: usageSchema.optional().catch(undefined),
  choices: z.array(z.object({
    finish_reason: z.string().nullish(),
    message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }).nullish(),
  })),
});

/** How a call ended. Without its usage, it is taken to have cost the most that it could. */
export type Ending<Answer> =
  & { usage?: Usage; answeredBy?: string; headers?: Headers; detail?: string }
  & ({ outcome: "answered"; answer: Answer } | { outcome: BadAnswer | ProviderFailure | "lost" });

/** Reads a reply that came with HTTP 200, which says nothing of whether it holds an answer. */
export function readReply<Answer>(body: unknown, schema: z.ZodType<Answer>): Ending<Answer> {
  const { data: reply } = replySchema.safeParse(body);
  if (!reply) return { outcome: "outage", detail: "What answered is not a Chat Completions endpoint." };

  const known = { usage: reply.usage, answeredBy: reply.model };
  const { finish_reason, message } = reply.choices[0] ?? {};
  if (message?.refusal || finish_reason?.startsWith("content_filter")) return { ...known, outcome: "refused" };
  // A model that spent all its room on thinking says nothing, and not every provider calls that "length".
  if (finish_reason === "length" || !message?.content?.trim()) return { ...known, outcome: "truncated" };

  const { data: answer, error } = schema.safeParse(parseJson(message.content));
  if (!error) return { ...known, outcome: "answered", answer };
  return { ...known, outcome: "bad_answer", detail: describeIssues(error).slice(0, 3).join("; ") };
}

/** A model that is not held to the schema often fences its JSON. Postgres can store neither NUL nor half an emoji. */
function parseJson(content: string): unknown {
  try {
    return JSON.parse(
      content.trim().replace(/^```(?:json)?([^]*)```$/, "$1"),
      (_, value) => typeof value === "string" ? value.toWellFormed().replaceAll("\0", "") : value,
    );
  } catch {
    return undefined;
  }
}
