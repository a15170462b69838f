import { Button, Chip, Group } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { SourceFilter } from "../../shared/catalog/description.ts";
import { listSources } from "../../shared/catalog/list-sources.ts";
import { selectSources } from "../../shared/catalog/select-sources.ts";
import { createWorkspaces } from "../../shared/catalog/tenants/workspaces.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { SourceLabel } from "../parts/source-label.tsx";
import { counted, number } from "../parts/wording.ts";
import { db } from "../project/client.ts";
import { useAction } from "../project/queries.ts";
import { CatalogFilters } from "./catalog-filters.tsx";

/** The bundled file, which `listSources` falls back on, has nothing that could be followed. */
async function loadCatalog() {
  const { fallback, sources } = await listSources({ db });
  if (fallback === "database_failed") throw new Error("The catalog could not be read from the database.");
  return fallback ? [] : sources;
}

export function CatalogPicker({ workspace, followed }: { workspace: string; followed: Set<string> }) {
  const catalog = useQuery({ queryKey: ["catalog"], queryFn: loadCatalog });
  const [filter, changeFilter] = useSetState<SourceFilter>({});
  const [isOnlyFollowed, setOnlyFollowed] = useState(false);
  const toggle = useAction((id: string) =>
    createWorkspaces(db)[followed.has(id) ? "deselectSources" : "selectSources"](workspace, [id])
  );

  return (
    <Panel title="Catalog" lead={catalog.data && counted(catalog.data.length, "source")}>
      <Loaded query={catalog}>
        {(sources) => (
          <>
            <Group gap="xs" mb="sm">
              <CatalogFilters sources={sources} filter={filter} onChange={changeFilter} />
              <Chip checked={isOnlyFollowed} onChange={setOnlyFollowed}>
                Followed {number(sources.filter(({ id }) => followed.has(id)).length)}
              </Chip>
            </Group>
            <DataTable
              key={JSON.stringify([filter, isOnlyFollowed])}
              rows={selectSources(sources, filter).filter(({ id }) => !isOnlyFollowed || followed.has(id))}
              keyOf={({ id }) => id}
              pageSize={10}
              empty={<Empty title="No source matches" hint="You can add a feed of your own below." />}
              columns={[
                {
                  heading: "Source",
                  cell: ({ name, iconUrl, siteUrl }) => (
                    <SourceLabel name={name} iconUrl={iconUrl}>{URL.parse(siteUrl ?? "")?.host}</SourceLabel>
                  ),
                },
                { heading: "Categories", isMinor: true, cell: ({ categories }) => categories.slice(0, 3).join(", ") },
                { heading: "Region", isMinor: true, cell: ({ region }) => region },
                { heading: "Language", isMinor: true, cell: ({ language }) => language },
                { heading: "Tier", isMinor: true, cell: ({ tier }) => tier },
                {
                  heading: "Follow",
                  holds: "controls",
                  cell: ({ id, name }) => (
                    <Button
                      size="xs"
                      w={96}
                      variant={followed.has(id) ? "filled" : "default"}
                      aria-label={`Follow ${name}`}
                      aria-pressed={followed.has(id)}
                      onClick={() => toggle.mutate(id)}
                    >
                      {followed.has(id) ? "Following" : "Follow"}
                    </Button>
                  ),
                },
              ]}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
