import { useQuery } from "@tanstack/react-query";
import { createSources, type HealthPage } from "../../shared/catalog/tenants/sources.ts";
import { db } from "../project/client.ts";

/** Every source of a workspace, or of the project, so that a search or a filter asks the server nothing. */
export const useHealth = (workspace?: string) =>
  useQuery({
    queryKey: ["health", workspace],
    async queryFn() {
      const pages: HealthPage[] = [];
      do pages.push(
        await createSources(db).listHealth({ workspace, limit: 1000, cursor: pages.at(-1)?.cursor }),
      ); while (pages.at(-1)!.cursor);
      const { compare } = new Intl.Collator("en");
      const sources = pages.flatMap(({ sources }) => sources).sort((a, b) => compare(a.name, b.name));
      return { totals: pages[0]!.totals, sources };
    },
    refetchInterval: 30_000,
  });
