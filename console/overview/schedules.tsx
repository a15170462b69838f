import { Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { answerOf } from "../../shared/platform/database.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { StatusBadge } from "../parts/status-badge.tsx";
import { Time } from "../parts/time.tsx";
import { inWords } from "../parts/wording.ts";
import { db } from "../project/client.ts";
import { REFRESH_MS } from "./activity.ts";

interface Run {
  at: string;
  status: string;
  error: string | null;
}

interface Schedule {
  name: string;
  schedule: string;
  isActive: boolean;
  lastRun: Run | null;
  lastFunctionRun: Run | null;
}

const problemOf = (run: Run | null) => run?.status === "killed" ? "The host stopped it." : run?.error;

export const useSchedules = () =>
  useQuery({
    queryKey: ["schedules"],
    queryFn: async () =>
      (await answerOf<Schedule[]>(db.rpc("list_schedules"))).map((schedule) => ({
        ...schedule,
        problem: problemOf(schedule.lastRun) ?? problemOf(schedule.lastFunctionRun),
      })),
    refetchInterval: REFRESH_MS,
  });

export function Schedules() {
  return (
    <Panel title="Schedules" lead="Each calls its function only when there is work.">
      <Loaded query={useSchedules()}>
        {(schedules) => (
          <DataTable
            rows={schedules}
            keyOf={({ name }) => name}
            columns={[
              {
                heading: "Schedule",
                cell: ({ name, schedule }) => <Text size="sm" fw={500} title={schedule}>{inWords(name)}</Text>,
              },
              {
                heading: "Last run",
                cell: ({ isActive, lastRun }) =>
                  isActive ? outcomeOf(lastRun, "Not yet") : <StatusBadge status="off" />,
              },
              { heading: "Its function", cell: ({ lastFunctionRun }) => outcomeOf(lastFunctionRun, "–") },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function outcomeOf(run: Run | null, otherwise: string) {
  if (!run) return <Text size="sm" c="dimmed">{otherwise}</Text>;
  return (
    <Group gap={6}>
      <StatusBadge status={run.status} />
      <Time at={run.at} />
    </Group>
  );
}
