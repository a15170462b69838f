import type { SourceDescription, SourceFilter } from "../../shared/catalog/description.ts";
import { FilterSelect } from "../parts/filter-select.tsx";
import { LanguageSelect } from "../parts/language-select.tsx";
import { SearchInput } from "../parts/search-input.tsx";

interface Props {
  sources: SourceDescription[];
  filter: SourceFilter;
  onChange(change: SourceFilter): void;
}

export function CatalogFilters({ sources, filter, onChange }: Props) {
  const valuesOf = (read: (source: SourceDescription) => string | string[]) =>
    [...new Set(sources.flatMap(read))].sort();
  const bind = (name: "category" | "region" | "language") => ({
    value: filter[name] ?? null,
    onChange: (value: string | null) => onChange({ [name]: value ?? undefined }),
  });

  return (
    <>
      <SearchInput label="Search the catalog" value={filter.search ?? ""} onChange={(search) => onChange({ search })} />
      <FilterSelect of="Category" data={valuesOf(({ categories }) => categories)} {...bind("category")} />
      <FilterSelect of="Region" data={valuesOf(({ region }) => region)} {...bind("region")} />
      <LanguageSelect {...bind("language")} />
    </>
  );
}
