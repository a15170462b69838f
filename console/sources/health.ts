import { useQuery } from "@tanstack/react-query";
import { createSources, type HealthPage, type SourceHealth } from "../../shared/catalog/tenants/sources.ts";
import { db } from "../project/client.ts";

/** Those that fail come first, and those that nothing polls last. */
const rankOf = ({ status, nextPollAt }: SourceHealth) => !nextPollAt ? 2 : status === "failed" ? 0 : 1;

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
      const sources = pages.flatMap(({ sources }) => sources).sort((a, b) =>
        rankOf(a) - rankOf(b) || compare(a.name, b.name)
      );
      return { totals: pages[0]!.totals, sources };
    },
    refetchInterval: 30_000,
  });
