import { Badge, Group, Text } from "@mantine/core";
import type { Story } from "../../shared/reading/shapes.ts";
import { Time } from "../parts/time.tsx";
import { counted } from "../parts/wording.ts";

const PUBLISHERS_NAMED = 3;

export function StoryByline({ story: { topic, method, publishers, articleCount, lastPublishedAt } }: { story: Story }) {
  const others = publishers.length - PUBLISHERS_NAMED;
  return (
    <Group gap="xs" style={{ rowGap: 2 }}>
      <Badge color={topic ? undefined : "gray"}>{topic ?? "no topic"}</Badge>
      {method === "model" && <Badge color="grape">written by a model</Badge>}
      <Text size="xs" c="dimmed">
        {counted(articleCount, "article")} from {publishers.slice(0, PUBLISHERS_NAMED).join(", ")}
        {others > 0 && ` and ${counted(others, "other")}`} · <Time at={lastPublishedAt} />
      </Text>
    </Group>
  );
}
