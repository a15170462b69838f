import { z } from "zod";
import type { Prompt } from "../../models/ask-model.ts";
import { describeSchema } from "../../validation/fact-schema.ts";
import type { Sentence } from "./excerpt.ts";
import type { StoryText } from "./story-text.ts";

export const FACTS_PER_READING = 4;
const KNOWN_FACTS_SHOWN = 10;

// It has no example, which a model could hand back as a fact. Citing by number spares it the writing of quotes.
const INSTRUCTIONS =
  `State the main checkable facts of this news story: at most ${FACTS_PER_READING}, fewer if it has fewer.
text: one whole sentence of under 25 words, in the story's language, that stands alone. Use names, not pronouns. Keep the \
source's wording, figures, hedges and attribution. Add nothing. No opinion.
subject: whom or what it is about, as in text.
fields: "name=value" for each field below whose value is in text, as written there.
from: the numbers of all sentences that each state the whole fact. A sentence serves one fact.
Where figures differ, give each as its own fact.
repeats: for a known fact (K1, …), the sentences that state it again. Do not give it as a fact.`;

const from = z.array(z.int());
const extractionSchema = z.object({
  facts: z.array(z.object({ text: z.string(), subject: z.string(), fields: z.array(z.string()), from })),
  repeats: z.array(z.object({ known: z.int(), from })),
});

export type Extraction = z.infer<typeof extractionSchema>;

export function extractionPrompt({ schema, known }: StoryText, sentences: Sentence[]): Prompt<Extraction> {
  const lines = [
    ...known.slice(0, KNOWN_FACTS_SHOWN).map(({ statement }, index) => `K${index + 1} ${statement}`),
    // A blank line parts two articles.
    ...sentences.map(({ text, articleId }, index) =>
      `${articleId === sentences[index - 1]?.articleId ? "" : "\n"}${index + 1} ${text}`
    ),
  ];
  return {
    name: "extracted_facts",
    instructions: `${INSTRUCTIONS}\nFields: ${describeSchema(schema) || "none"}`,
    input: lines.join("\n").trim(),
    schema: extractionSchema,
    maxOutputTokens: 800,
  };
}
