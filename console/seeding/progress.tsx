import { Box, Group, Progress, Stack, Text } from "@mantine/core";
import { placeOf } from "../../shared/seeding/datasets/store-dataset.ts";
import type { SeedJob, SeedStats } from "../../shared/seeding/stats.ts";
import { Panel } from "../parts/panel.tsx";
import { counted, duration, inWords } from "../parts/wording.ts";

export const isUnderWay = ({ status }: SeedJob) => status === "running" || status === "waiting";

export function nameOf({ id, kind, datasetId }: SeedJob, { datasets }: SeedStats): string {
  const dataset = datasets.find(({ id }) => id === datasetId);
  return dataset ? placeOf(dataset) : `${inWords(kind)}, job ${id}`;
}

export function SeedProgress({ stats }: { stats: SeedStats }) {
  const { jobs, etaSeconds } = stats;
  const underWay = jobs.filter(isUnderWay);
  return underWay.length > 0 && (
    <Panel
      title="In progress"
      lead={etaSeconds === null ? "The time left is not known yet." : `About ${duration(etaSeconds)} left.`}
    >
      <Stack gap="sm">
        {underWay.map((job) => (
          <Box key={job.id}>
            <Group justify="space-between" mb={4}>
              <Text size="sm" fw={500}>{nameOf(job, stats)}</Text>
              <Text size="sm" c="dimmed">
                {job.waitingFor && `${inWords(job.waitingFor)} · `}
                {counted(job.facts, "fact")} so far · {counted(job.openTasks, "task")} to go
              </Text>
            </Group>
            <Progress
              aria-label={nameOf(job, stats)}
              value={Math.max(3, 100 * shareDone(job))}
              animated={!job.waitingFor}
            />
          </Box>
        ))}
      </Stack>
    </Panel>
  );
}

/** A file's job knows its rows. A model's has a task for each entry. */
function shareDone({ kind, parameters, entries, openTasks }: SeedJob): number {
  const total = kind === "parse" ? Number(parameters.added) + Number(parameters.updated) : entries + openTasks;
  return Math.min(1, entries / total || 0);
}
