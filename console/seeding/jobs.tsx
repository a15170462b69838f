import { Button, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { previewRollback, retryFailures, rollBack } from "../../shared/seeding/recovery.ts";
import type { SeedJob, SeedStats } from "../../shared/seeding/stats.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Empty } from "../parts/empty.tsx";
import { FormDialog } from "../parts/form-dialog.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { StatusBadge } from "../parts/status-badge.tsx";
import { Time } from "../parts/time.tsx";
import { counted, dollars, number } from "../parts/wording.ts";
import { db, wake } from "../project/client.ts";
import { useAction } from "../project/queries.ts";
import { nameOf } from "./progress.tsx";

const selectionOf = ({ id, workspaceId }: SeedJob) => ({ jobId: id, workspaceId: workspaceId ?? undefined });

export function Jobs({ stats }: { stats: SeedStats }) {
  const retry = useAction(async (job: SeedJob) => {
    const retried = await retryFailures(db, selectionOf(job));
    await wake("worker");
    return retried;
  }, (retried) => `Queued ${counted(retried, "task")} again.`);

  return (
    <Panel title="Recent jobs">
      <DataTable
        rows={stats.jobs}
        keyOf={({ id }) => id}
        empty={<Empty title="Nothing has been seeded yet" />}
        columns={[
          {
            heading: "Job",
            cell: (job) => (
              <>
                <Text size="sm" fw={500}>{nameOf(job, stats)}</Text>
                <Text size="xs" c="dimmed">{job.errors[0] ?? <Time at={job.createdAt} />}</Text>
              </>
            ),
          },
          { heading: "Status", cell: ({ status }) => <StatusBadge status={status} /> },
          { heading: "Entries", isMinor: true, holds: "numbers", cell: ({ entries }) => number(entries) },
          { heading: "Facts", isMinor: true, holds: "numbers", cell: ({ facts }) => number(facts) },
          { heading: "Cost", isMinor: true, holds: "numbers", cell: ({ costUsd }) => dollars(costUsd) },
          {
            heading: "Actions",
            holds: "controls",
            cell: (job) =>
              job.status !== "rolled_back" && (
                <Group gap={4} justify="end">
                  {job.failedTasks > 0 && (
                    <Button variant="subtle" size="compact-sm" onClick={() => retry.mutate(job)}>Retry</Button>
                  )}
                  <FormDialog
                    label="Roll back"
                    button={{ variant: "subtle", size: "compact-sm", color: "red" }}
                    title={`Roll back ${nameOf(job, stats)}?`}
                    confirm="Roll back"
                    isDestructive
                    act={() => rollBack(db, selectionOf(job))}
                    describe={({ facts }) => `Removed ${counted(facts, "fact")}.`}
                  >
                    <RollbackPreview job={job} />
                  </FormDialog>
                </Group>
              ),
          },
        ]}
      />
    </Panel>
  );
}

function RollbackPreview({ job }: { job: SeedJob }) {
  const preview = useQuery({ queryKey: ["rollback", job.id], queryFn: () => previewRollback(db, selectionOf(job)) });
  return (
    <Loaded query={preview}>
      {({ facts, publishedFacts, challenges }) => (
        <Text size="sm">
          This stops the job and removes {counted(facts, "fact")} ({number(publishedFacts)} published) and{" "}
          {counted(challenges, "challenge")}.
        </Text>
      )}
    </Loaded>
  );
}
