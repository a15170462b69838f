import { BarChart } from "@mantine/charts";
import { Card, Group, Text, Title } from "@mantine/core";
import { inWords, number } from "../parts/wording.ts";
import { type Activity, type Counted, periodLabel } from "./activity.ts";

export function Trend(
  { activity, of, verb, colour }: { activity: Activity; of: Counted; verb: string; colour: string },
) {
  const data = activity.periods.map((period) => ({ ...period, label: periodLabel(period.start, activity.unit) }));
  return (
    <Card component="section" aria-label={inWords(of)}>
      <Title order={2} fz="sm" c="dimmed">{inWords(of)}</Title>
      <Group align="baseline" justify="space-between" gap="xs" mb="md">
        <Text fz={30} fw={650} lh={1.2}>{number(activity.totals[of])}</Text>
        <Text size="sm" c="dimmed">
          {number(data.reduce((sum, period) => sum + period[of], 0))} {verb} in this period
        </Text>
      </Group>
      <BarChart
        h={130}
        data={data}
        dataKey="label"
        series={[{ name: of, label: inWords(of), color: colour }]}
        valueFormatter={number}
        tickLine="none"
        xAxisProps={{ minTickGap: 40, interval: "preserveEnd" }}
        yAxisProps={{ allowDecimals: false, width: "auto", tickCount: 3 }}
        barProps={{ radius: 2 }}
      />
    </Card>
  );
}
