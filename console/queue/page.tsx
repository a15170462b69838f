import { CheckIcon } from "@heroicons/react/24/outline";
import { DataTable } from "../parts/data-table.tsx";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { inWords, number } from "../parts/wording.ts";
import { DeadLetters } from "./dead-letters.tsx";
import { useQueues } from "./jobs.ts";

export default function QueuePage() {
  return (
    <Page title="Queue" lead="Work that waits, and work that has failed for good.">
      <Panel title="Jobs">
        <Loaded query={useQueues()}>
          {(queues) => (
            <DataTable
              rows={queues}
              keyOf={({ name }) => name}
              empty={<Empty Icon={CheckIcon} title="The queue is empty" />}
              columns={[
                { heading: "Kind", cell: ({ name }) => name },
                { heading: "Waiting for", isMinor: true, cell: ({ waitingFor }) => inWords(waitingFor ?? "–") },
                { heading: "Ready", holds: "numbers", cell: ({ ready }) => number(ready) },
                { heading: "Running", holds: "numbers", cell: ({ running }) => number(running) },
                { heading: "Delayed", holds: "numbers", cell: ({ delayed }) => number(delayed) },
              ]}
            />
          )}
        </Loaded>
      </Panel>
      <DeadLetters />
    </Page>
  );
}
