import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { costOf, NO_USAGE } from "../../shared/models/cost.ts";
import { KNOWN_MODELS } from "../../shared/models/known-models.ts";
import { chatRequestOf } from "../../shared/models/prompt.ts";

/** Dollars per million tokens. They stay fixed, so that a saving comes from the prompts and not from a cheaper model. */
export const REFERENCE_PRICES = { input: 0.25, output: 2 };

/** What the chat format adds around two messages and the reply. */
const FRAMING_TOKENS = 11;

/** The cost of the request that the default model is really sent, schema included, and of a reply. Nothing is cached. */
export function estimateCost(prompt, reply, prices = REFERENCE_PRICES) {
  const { messages: [system, user], response_format } = chatRequestOf(prompt, KNOWN_MODELS[0]);
  const count = (text) => countTokens(text, { disallowedSpecial: new Set() });
  const inputTokens = [system.content[0].text, user.content, JSON.stringify(response_format.json_schema)]
    .reduce((sum, text) => sum + count(text), FRAMING_TOKENS);
  const outputTokens = count(JSON.stringify(reply));
  return { inputTokens, outputTokens, usd: costOf({ ...NO_USAGE, input: inputTokens, output: outputTokens }, prices) };
}
