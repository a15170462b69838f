import { z } from "zod";
import type { Prompt } from "../../models/ask-model.ts";
import { describeSchema, type FactSchema } from "../../validation/fact-schema.ts";
import type { Cells } from "../datasets/rows.ts";

export const FACTS_PER_ENTRY = 15;
export const NAMES_PER_CALL = 50;
const CELLS_SHOWN = 20;
const CHARACTERS_OF_A_CELL = 200;

/** An operator's own wishes, from the command line or the control file. */
export const directionSchema = z.object({
  tone: z.string().optional(),
  guidance: z.string().optional(),
  factsPerEntry: z.int().optional(),
});

type Direction = z.infer<typeof directionSchema>;

function directed(instructions: string, { tone, guidance }: Direction): string {
  return [instructions, tone && `Tone: ${tone}`, guidance].filter(Boolean).join("\n");
}

const explosionSchema = z.object({
  facts: z.array(
    z.object({ statement: z.string(), fields: z.array(z.object({ name: z.string(), value: z.string() })) }),
  ),
  spinoffs: z.array(z.object({ name: z.string(), topicPath: z.string() })),
});

export function explosionPrompt(
  entry: {
    name: string;
    fields: Cells;
    topicPath: string | null;
    schema: FactSchema;
    maxSpinoffs: number;
    direction: Direction;
  },
): Prompt<z.infer<typeof explosionSchema>> {
  const { name, fields, topicPath, schema, maxSpinoffs, direction } = entry;
  const count = direction.factsPerEntry ?? FACTS_PER_ENTRY;
  const known = Object.entries(fields).slice(0, CELLS_SHOWN)
    .map(([column, value]) => `${column}: ${value}`.slice(0, CHARACTERS_OF_A_CELL));
  return {
    name: "exploded_entry",
    instructions: directed(
      `Write up to ${count} distinct quiz facts about the entry. Each is one short English sentence that names the entry, \
stands alone, is well established and will stay true. Give fewer, or none, rather than guess. "known" tells you which \
thing is meant: never repeat or contradict it.
fields: only names from the given list, each with a value that the sentence states.
spinoffs: up to ${maxSpinoffs} closely related things worth an entry of their own, each with a topic path such as music/jazz.`,
      direction,
    ),
    input: { entry: name.slice(0, CHARACTERS_OF_A_CELL), topic: topicPath, known, fields: describeSchema(schema) },
    schema: explosionSchema,
    maxOutputTokens: 90 * count + 25 * maxSpinoffs + 50,
  };
}

const namesSchema = z.object({ names: z.array(z.string()) });

export function generationPrompt(
  { topicPath, knownNames, direction }: { topicPath: string | null; knownNames: string[]; direction: Direction },
  { wanted, focus }: { wanted: number; focus?: string | null },
): Prompt<z.infer<typeof namesSchema>> {
  // A few more than are wanted, since some will be repeats.
  const count = Math.min(wanted + 5, NAMES_PER_CALL);
  return {
    name: "proposed_entries",
    instructions: directed(
      `List ${count} real people, places, works, things or events within the topic, and within the focus if there is one. \
Choose those with many well established facts that will not date, and vary era and region. Give each its usual English \
name, with a word in brackets if the name is ambiguous. Give none that is in "known", under any name.`,
      direction,
    ),
    input: { topic: topicPath, focus: focus ?? undefined, known: knownNames },
    schema: namesSchema,
    maxOutputTokens: 15 * count + 50,
  };
}

const numbered = (lines: string[]) =>
  lines.map((line, index) => `${index + 1}. ${line.replace(/\s+/g, " ")}`).join("\n");

const connectionsSchema = z.object({
  connections: z.array(z.object({ facts: z.array(z.int()), statement: z.string() })),
});

export function superFactPrompt(statements: string[], direction: Direction): Prompt<z.infer<typeof connectionsSchema>> {
  return {
    name: "super_facts",
    instructions: directed(
      `The numbered facts are about a few related subjects. Give up to 2 notable connections between different subjects, \
or none. For each, list the numbers of all the facts that it needs, then write one sentence that names the subjects and \
follows from those facts alone. Add no name, number or cause of your own.`,
      direction,
    ),
    input: numbered(statements),
    schema: connectionsSchema,
    maxOutputTokens: 250,
  };
}

const rewritesSchema = z.object({ rewrites: z.array(z.object({ number: z.int(), statement: z.string() })) });

export function cleanupPrompt(statements: string[], direction: Direction): Prompt<z.infer<typeof rewritesSchema>> {
  return {
    name: "fact_rewrites",
    instructions: directed(
      `Rewrite each numbered fact that reads poorly as one clear sentence, in its own language, that names its subject and \
stands alone. Keep every name, number and qualifier, and add nothing. Leave out a fact that reads well, or whose meaning \
you would have to guess.`,
      direction,
    ),
    input: numbered(statements),
    schema: rewritesSchema,
    maxOutputTokens: statements.reduce((tokens, statement) => tokens + 30 + statement.length / 2, 50),
  };
}
