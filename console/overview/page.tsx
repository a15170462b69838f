import { SegmentedControl, SimpleGrid, Stack } from "@mantine/core";
import { useState } from "react";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { useActivity } from "./activity.ts";
import { Attention } from "./attention.tsx";
import { QueueChart } from "./queue-chart.tsx";
import { Schedules } from "./schedules.tsx";
import { SpendChart } from "./spend-chart.tsx";
import { Trend } from "./trend.tsx";

const SPANS = [{ value: "1", label: "24 hours" }, { value: "7", label: "7 days" }, { value: "30", label: "30 days" }];

export default function OverviewPage() {
  const [days, setDays] = useState("1");
  const activity = useActivity(Number(days));

  return (
    <Page
      title="Overview"
      lead="What has come in, what waits, and what needs you."
      actions={<SegmentedControl aria-label="Period" data={SPANS} value={days} onChange={setDays} />}
    >
      <Loaded query={activity}>
        {(data) => (
          <SimpleGrid cols={{ base: 1, md: 3 }}>
            <Trend activity={data} of="articles" verb="published" colour="indigo.5" />
            <Trend activity={data} of="stories" verb="begun" colour="cyan.6" />
            <Trend activity={data} of="facts" verb="made" colour="teal.6" />
          </SimpleGrid>
        )}
      </Loaded>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Stack>
          <Attention totals={activity.data?.totals} />
          <Schedules />
        </Stack>
        <Stack>
          <QueueChart />
          <SpendChart days={activity.data?.spend ?? []} />
        </Stack>
      </SimpleGrid>
    </Page>
  );
}
