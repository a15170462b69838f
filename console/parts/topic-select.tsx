import type { SelectProps } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { createTaxonomy } from "../../shared/taxonomy/taxonomy.ts";
import { db } from "../project/client.ts";
import { FilterSelect } from "./filter-select.tsx";

export const useTopics = () =>
  useQuery({ queryKey: ["topics"], queryFn: () => createTaxonomy(db).getActiveTopicCategories(), staleTime: 60_000 });

/** Its value is a slug. */
export function TopicSelect(props: SelectProps) {
  const data = useTopics().data?.map(({ slug, name }) => ({ value: slug, label: name }));
  return <FilterSelect of="Topic" data={data} {...props} />;
}
