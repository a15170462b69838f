import { ArrowPathIcon, RssIcon } from "@heroicons/react/24/outline";
import { ActionIcon, Text } from "@mantine/core";
import { createSources, type SourceHealth } from "../../shared/catalog/tenants/sources.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Empty } from "../parts/empty.tsx";
import { SourceLabel } from "../parts/source-label.tsx";
import { StatusBadge } from "../parts/status-badge.tsx";
import { Time } from "../parts/time.tsx";
import { fromNow, number } from "../parts/wording.ts";
import { db, runFunction } from "../project/client.ts";
import { useAction } from "../project/queries.ts";
import { mayManage, useViewer } from "../project/viewer.ts";

export function HealthTable({ sources }: { sources: SourceHealth[] }) {
  const viewer = useViewer();
  const refresh = useAction(async ({ id, name }: SourceHealth) => {
    const dueAt = await createSources(db).refresh(id);
    if (viewer.isOperator) await runFunction("ingest", {});
    return Date.parse(dueAt) > Date.now() ? `${name} will be polled ${fromNow(dueAt)}.` : `${name} is being refreshed.`;
  }, (message) => message);

  return (
    <DataTable
      rows={sources}
      keyOf={({ id }) => id}
      empty={<Empty Icon={RssIcon} title="No sources to show" hint="None matches, or none has been added yet." />}
      columns={[
        {
          heading: "Source",
          cell: ({ name, iconUrl, id, status, lastError }) => (
            <SourceLabel name={name} iconUrl={iconUrl}>
              {status === "failed" && lastError
                ? <Text span inherit c="var(--mantine-color-red-light-color)">{lastError}</Text>
                : id}
            </SourceLabel>
          ),
        },
        {
          heading: "Status",
          cell: ({ status, isQuiet, active }) => (
            <StatusBadge status={!active ? "retired" : isQuiet ? "quiet" : status} />
          ),
        },
        { heading: "Last poll", isMinor: true, cell: ({ lastPollAt }) => <Time at={lastPollAt} /> },
        { heading: "Next poll", isMinor: true, cell: ({ nextPollAt }) => nextPollOf(nextPollAt) },
        { heading: "Articles, 24 h", isMinor: true, holds: "numbers", cell: ({ articles24h }) => number(articles24h) },
        {
          heading: "Failed polls",
          isMinor: true,
          holds: "numbers",
          cell: ({ errorRate }) => errorRate === null ? "–" : `${Math.round(100 * errorRate)}%`,
        },
        mayManage(viewer) && {
          heading: "Refresh",
          holds: "controls",
          cell: (source) =>
            source.nextPollAt && (
              <ActionIcon
                variant="subtle"
                aria-label={`Refresh ${source.name}`}
                title="Poll it now"
                loading={refresh.isPending && refresh.variables.id === source.id}
                onClick={() => refresh.mutate(source)}
              >
                <ArrowPathIcon width={16} />
              </ActionIcon>
            ),
        },
      ]}
    />
  );
}

function nextPollOf(time: string | null) {
  if (!time) return "–";
  return Date.parse(time) > Date.now() ? <Time at={time} /> : "due";
}
