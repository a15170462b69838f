import { CheckIcon } from "@heroicons/react/24/outline";
import { Button, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { allRows, dataOf } from "../../shared/platform/database.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { Time } from "../parts/time.tsx";
import { counted, inWords } from "../parts/wording.ts";
import { db, wake } from "../project/client.ts";
import { useAction } from "../project/queries.ts";
import { useViewer } from "../project/viewer.ts";

const listDeadLetters = () =>
  allRows((from, to) =>
    db.from("dead_letters").select("id, kind, attempts, error, failed_at").order("id", { ascending: false })
      .range(from, to)
  );

export function DeadLetters() {
  const { mayRun } = useViewer();
  const letters = useQuery({ queryKey: ["dead letters"], queryFn: listDeadLetters });
  const retry = useAction(async (ids: number[] | undefined) => {
    const retried = await dataOf(db.rpc("retry_dead_letters", { ids }));
    await wake("worker");
    return retried;
  }, (retried) => `Queued ${counted(retried, "job")} again.`);

  return (
    <Panel
      title="Dead letters"
      lead="Jobs that used up their attempts. A retry gives them fresh ones."
      actions={mayRun && Boolean(letters.data?.length) && (
        <Button
          loading={retry.isPending}
          onClick={() => retry.mutate(undefined)}
        >
          Retry all
        </Button>
      )}
    >
      <Loaded query={letters}>
        {(rows) => (
          <DataTable
            rows={rows}
            keyOf={({ id }) => id}
            empty={<Empty Icon={CheckIcon} title="No dead letters" />}
            columns={[
              { heading: "Kind", cell: ({ kind }) => inWords(kind) },
              {
                heading: "Error",
                cell: ({ error }) => <Text size="sm" style={{ overflowWrap: "anywhere" }}>{error}</Text>,
              },
              { heading: "Failed", isMinor: true, cell: ({ failed_at }) => <Time at={failed_at} /> },
              { heading: "Attempts", isMinor: true, holds: "numbers", cell: ({ attempts }) => attempts },
              mayRun && {
                heading: "Retry",
                holds: "controls",
                cell: ({ id }) => <Button variant="default" size="xs" onClick={() => retry.mutate([id])}>Retry</Button>,
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
