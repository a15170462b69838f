import { Card, Chip, Group } from "@mantine/core";
import { useState } from "react";
import { useLocation } from "wouter";
import { HEALTH_STATES, type SourceHealth } from "../../shared/catalog/tenants/sources.ts";
import { withoutAccents } from "../../shared/text/words.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { SearchInput } from "../parts/search-input.tsx";
import { statusLabel } from "../parts/status-badge.tsx";
import { number } from "../parts/wording.ts";
import { useViewer } from "../project/viewer.ts";
import { HealthTable } from "./health-table.tsx";
import { useHealth } from "./health.ts";
import { SyncDialog } from "./sync-dialog.tsx";

const plain = (text: string) => withoutAccents(text).toLowerCase();

export default function SourcesPage({ detail }: { detail?: string }) {
  const { isOperator, workspace } = useViewer();
  const state = HEALTH_STATES.find((known) => known === detail);
  const [, go] = useLocation();
  const [search, setSearch] = useState("");
  const health = useHealth(workspace?.id);
  const words = plain(search.trim());
  const isWanted = ({ status, isQuiet, name, id, feedUrl }: SourceHealth) =>
    (!state || state === status || state === "quiet" && isQuiet) &&
    (!words || plain(`${name}\n${id}\n${feedUrl ?? ""}`).includes(words));

  return (
    <Page
      title="Sources"
      lead="How each source has answered, and what it has brought."
      actions={isOperator && <SyncDialog />}
    >
      <Loaded query={health}>
        {({ totals, sources }) => (
          <>
            <Group gap="xs">
              <SearchInput label="Search sources" value={search} onChange={setSearch} />
              <Group gap={6} role="radiogroup" aria-label="Status">
                <Chip.Group value={state ?? "all"} onChange={(next) => go(`/sources/${next}`, { replace: true })}>
                  <Chip name="status" value="all">All {number(sources.length)}</Chip>
                  {HEALTH_STATES.map((name) => (
                    <Chip name="status" key={name} value={name}>{statusLabel(name)} {number(totals[name])}</Chip>
                  ))}
                </Chip.Group>
              </Group>
            </Group>
            <Card>
              <HealthTable key={`${state} ${words}`} sources={sources.filter(isWanted)} />
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
