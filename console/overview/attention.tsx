import { CheckIcon, ChevronRightIcon, ExclamationTriangleIcon } from "@heroicons/react/24/outline";
import { NavLink, ThemeIcon } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { useViewer } from "../project/viewer.ts";
import { type Activity, REFRESH_MS } from "./activity.ts";
import { type Concern, editorsConcerns, findConcerns, modelConcerns } from "./concerns.ts";
import { useSchedules } from "./schedules.tsx";
import { useSpend } from "./spend.ts";

export function Attention({ totals }: { totals?: Activity["totals"] }) {
  const { mayEdit } = useViewer();
  const found = useQuery({ queryKey: ["concerns"], queryFn: findConcerns, refetchInterval: REFRESH_MS });
  const others: Concern[] = [
    ...useSchedules().data?.flatMap(({ name, problem }) =>
      problem ? { title: `The last ${name} run failed`, hint: problem, path: "/queue", isUrgent: true } : []
    ) ?? [],
    ...modelConcerns(useSpend().data?.waiting ?? []),
    ...totals && mayEdit ? editorsConcerns(totals) : [],
  ];

  return (
    <Panel title="Needs attention">
      <Loaded query={found}>
        {(concerns) =>
          concerns.length + others.length === 0
            ? <Empty Icon={CheckIcon} title="All is well" hint="Nothing has stalled, failed or gone unfiled." />
            : [...concerns, ...others].toSorted((a, b) => Number(!a.isUrgent) - Number(!b.isUrgent)).map((concern) => (
              <NavLink
                key={concern.title + concern.hint}
                href={`#${concern.path}`}
                label={concern.title}
                description={concern.hint}
                bdrs="md"
                px={6}
                leftSection={
                  <ThemeIcon variant="light" color={concern.isUrgent ? "red" : "yellow"} size="lg">
                    <ExclamationTriangleIcon width={18} />
                  </ThemeIcon>
                }
                rightSection={<ChevronRightIcon width={14} />}
              />
            ))}
      </Loaded>
    </Panel>
  );
}
