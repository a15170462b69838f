import { cleanLine } from "../text/plain-text.ts";
import { type Draft, sourceSchema } from "./catalog.ts";
import { asLanguageTag, asRegion } from "./locale-names.ts";
import { feedAddress, newSource, slugOf } from "./new-source.ts";
import { fieldsOf, parseDraft } from "./validate.ts";

const YES_OR_NO: [RegExp, boolean][] = [[/^(?:true|yes|y|on|1)$/i, true], [/^(?:false|no|n|off|0)$/i, false]];

const asWord = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");
const asBoolean = (text: string) => YES_OR_NO.find(([spelling]) => spelling.test(text))?.[1] ?? text;
const asList = (text: string) => text.split(/[,;|\n]/).map((label) => label.trim()).filter(Boolean);

/** How people write each field. What cannot be read stays as it is, for the schema to refuse. */
const RESPELL = new Map<string, (text: string) => unknown>(Object.entries({
  id: (text: string) => sourceSchema.shape.id.safeParse(text).data ?? slugOf(text),
  name: cleanLine,
  siteUrl: (text: string) => /^[\w-]+(?:\.[\w-]+)+(?:\/|$)/.test(text) ? `https://${text}` : text,
  feedUrl: (text: string) => feedAddress(text)?.href ?? text,
  type: (text: string) => asWord(text).replace(/^(?:atom|feed)$/, "rss"),
  tier: (text: string) => asWord(text).replace(/^(?=\d$)/, "tier"),
  region: asRegion,
  language: asLanguageTag,
  categories: asList,
  catalogOrigin: asWord,
  ingestEnabled: asBoolean,
  active: asBoolean,
}));

/** The fields of a source, from how they were typed to how a catalog spells them. Empty ones are left out. */
export function respell(typed: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(typed).flatMap(([field, value]) => {
      const text = typeof value === "string" || typeof value === "number" ? String(value).trim() : null;
      if (value === null || text === "") return [];
      return [[field, text === null ? value : RESPELL.get(field)?.(text) ?? text]];
    }),
  );
}

/** Mends a catalog that was edited by hand: respells its fields, and gives those that are missing their defaults. */
export function normalizeCatalog(document: unknown): Draft & { changed: string[] } {
  const { sources: typed } = fieldsOf(document);
  if (!Array.isArray(typed)) return { ...parseDraft(document), changed: [] };

  const respelt = typed.map((source) => respell(fieldsOf(source)));
  const takenIds = new Set(respelt.map(({ id }) => id));
  const sources = respelt.map((stated) => {
    const url = feedAddress(String(stated.feedUrl));
    const source = { ...url && newSource(String(stated.name ?? ""), url, takenIds), ...stated };
    takenIds.add(source.id);
    return source;
  });

  const draft = parseDraft({ ...fieldsOf(document), sources });
  const changed = draft.sources.filter((source, index) => JSON.stringify(source) !== JSON.stringify(typed[index]));
  return { ...draft, changed: changed.map(({ id }) => id) };
}
