export const DEFAULT_LANGUAGE = "en";

/** The language of a tag such as "pt-BR" or "en_US", or null if it is not one. */
export function primaryLanguage(tag: string | undefined): string | null {
  return /^([a-z]{2,3})(?:[-_]|$)/i.exec(tag?.trim() ?? "")?.[1]?.toLowerCase() ?? null;
}
