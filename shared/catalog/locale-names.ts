// Countries and languages as people write them. What cannot be read stays as it is.
import { withoutAccents } from "../text/words.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const TWO_LETTERS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

const keyOf = (name = "") => withoutAccents(name).toLowerCase().replaceAll("&", "and").replace(/\P{L}/gu, "");
/** GB for UK, which is no code. */
const currentRegion = (code: string) => new Intl.Locale("und", { region: code }).region ?? code;
const currentLanguage = (code: string) => new Intl.Locale(code).language;

let regionsByName: Map<string, string> | undefined;
let languagesByName: Map<string, string> | undefined;

/** "FR" for "France" or "fr". */
export function asRegion(text: string): string {
  if (/^[a-z]{2}$/i.test(text)) return currentRegion(text);
  regionsByName ??= byName(TWO_LETTERS.map(currentRegion), "region", (code) => code === "US" ? ["USA"] : [])
    .set("global", "global");
  return regionsByName.get(keyOf(text)) ?? text;
}

/** "pt-BR" for "pt_br" or "Portuguese (Brazil)", and "de" for "German", "Deutsch" or "deu". */
export function asLanguageTag(text: string): string {
  languagesByName ??= byName(TWO_LETTERS.map(currentLanguage), "language", (code) => [
    new Intl.DisplayNames(code, { type: "language" }).of(code),
  ]);
  const [, name = text, country] = /^([^(]+)\(([^)]+)\)$/.exec(text) ?? [];
  const code = languagesByName.get(keyOf(name)) ?? (/^[a-z]{3}$/i.test(name) ? currentLanguage(name) : name.trim());
  const [language = "", ...rest] = [...code.split(/[-_]/), ...country ? [asRegion(country)] : []];
  return [language.toLowerCase(), ...rest.map((part) => part.length === 2 ? part.toUpperCase() : part)].join("-");
}

function byName(codes: string[], type: "region" | "language", otherNames: (code: string) => (string | undefined)[]) {
  const english = new Intl.DisplayNames("en", { type, fallback: "none" });
  return new Map(
    codes.filter((code) => english.of(code))
      .flatMap((code) => [...otherNames(code), english.of(code)].map((name) => [keyOf(name), code])),
  );
}
