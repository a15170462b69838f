import { BanknotesIcon } from "@heroicons/react/24/outline";
import { BarChart } from "@mantine/charts";
import { Progress } from "@mantine/core";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { dollars } from "../parts/wording.ts";
import { type Activity, periodLabel } from "./activity.ts";
import { useSpend } from "./spend.ts";

export function SpendChart({ days }: { days: Activity["spend"] }) {
  const spend = useSpend();
  const { capUsd = 0, todayUsd = 0 } = spend.data ?? {};
  const lead = capUsd > 0 ? `${dollars(todayUsd)} of today's ${dollars(capUsd)} cap.` : "By day, against the cap.";

  return (
    <Panel title="Model spend" lead={lead}>
      <Loaded query={spend}>
        {() =>
          capUsd === 0 && days.every(({ usd }) => usd === 0)
            ? <Empty Icon={BanknotesIcon} title="Models are off" hint="Rules do the work until a daily cap is set." />
            : (
              <>
                {capUsd > 0 && <Progress aria-label="Today's spend" value={100 * todayUsd / capUsd} mb="lg" />}
                <BarChart
                  h={150}
                  data={days.map(({ start, usd }) => ({ usd, label: periodLabel(start, "day") }))}
                  dataKey="label"
                  series={[{ name: "usd", label: "Spent", color: "indigo.5" }]}
                  referenceLines={[{ y: capUsd, label: "Cap", color: "red.6", labelPosition: "insideTopRight" }]}
                  yAxisProps={{ domain: [0, (most: number) => Math.max(most, capUsd)], width: "auto", tickCount: 3 }}
                  valueFormatter={dollars}
                  tickLine="none"
                  barProps={{ radius: 2 }}
                />
              </>
            )}
      </Loaded>
    </Panel>
  );
}
