import { CheckIcon } from "@heroicons/react/24/outline";
import { BarChart } from "@mantine/charts";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { number } from "../parts/wording.ts";
import { useQueues } from "../queue/jobs.ts";

const SERIES = [
  { name: "running", label: "Running", color: "teal.6" },
  { name: "ready", label: "Ready", color: "indigo.5" },
  { name: "delayed", label: "Delayed", color: "yellow.6" },
];

export function QueueChart() {
  return (
    <Panel title="Queue depth" lead="Jobs of each kind, now.">
      <Loaded query={useQueues()}>
        {(queues) =>
          queues.length === 0
            ? <Empty Icon={CheckIcon} title="The queue is empty" hint="All work is done." />
            : (
              <BarChart
                h={Math.max(170, 70 + 30 * queues.length)}
                data={queues}
                dataKey="name"
                series={SERIES}
                type="stacked"
                orientation="vertical"
                gridAxis="y"
                tickLine="none"
                maxBarWidth={22}
                valueFormatter={number}
                xAxisProps={{ allowDecimals: false }}
                yAxisProps={{ width: 120 }}
                withLegend
              />
            )}
      </Loaded>
    </Panel>
  );
}
