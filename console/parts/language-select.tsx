import type { SelectProps } from "@mantine/core";
import { FilterSelect } from "./filter-select.tsx";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** Every current two-letter code that the browser can name. */
const LANGUAGES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
  .filter((code) => names.of(code) && new Intl.Locale(code).language === code)
  .map((value) => ({ value, label: names.of(value)! }))
  .sort((a, b) => a.label.localeCompare(b.label));

export function LanguageSelect(props: SelectProps) {
  return <FilterSelect of="Language" data={LANGUAGES} {...props} />;
}
