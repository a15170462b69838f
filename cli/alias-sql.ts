import type { Tables } from "../shared/platform/database.types.ts";

type Miss = Tables<"unmapped_categories">;

/** Anything but plain letters is spelled as its code, so that no label can end a string or a comment, or drive a terminal. */
function literal(text: string | null): string {
  if (text === null) return "null";
  if (!/[\p{C}\p{Zl}\p{Zp}\\]/u.test(text)) return `'${text.replaceAll("'", "''")}'`;
  const escaped = (character: string) => `\\U${character.codePointAt(0)!.toString(16).padStart(8, "0")}`;
  return `E'${text.replace(/[\p{C}\p{Zl}\p{Zp}\\']/gu, escaped)}'`;
}

/** An INSERT that mends one miss. With no topic to suggest, it is commented out until someone names one. */
export function aliasSql({ external_slug, provider, suggested_topic }: Miss): string {
  const values = `${literal(external_slug)}, ${literal(provider)}, id`;
  const insert = "insert into public.topic_category_aliases (external_slug, provider, topic_category_id) " +
    `select ${values} from public.topic_categories where slug = ${
      literal(suggested_topic ?? "?")
    } on conflict do nothing;`;
  return suggested_topic ? insert : `-- ${insert}`;
}
