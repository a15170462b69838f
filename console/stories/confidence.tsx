import { Box, Group, Progress, RingProgress, Stack, Text } from "@mantine/core";
import type { Story } from "../../shared/reading/shapes.ts";
import { Panel } from "../parts/panel.tsx";

const PARTS = [
  { part: "sources", label: "Publishers", most: 30, color: "indigo.5" },
  { part: "tier", label: "Their tier", most: 25, color: "cyan.6" },
  { part: "agreement", label: "Agreement", most: 25, color: "teal.6" },
  { part: "recency", label: "Recency", most: 20, color: "yellow.6" },
] as const;

export function ConfidenceRing({ story, size }: { story: Story; size: number }) {
  const confidence = Math.round(story.confidence);
  return (
    <RingProgress
      role="img"
      aria-label={`Confidence ${confidence} out of 100`}
      size={size}
      thickness={size / 12}
      sections={PARTS.map(({ part, color }) => ({ value: story.confidenceParts[part], color }))}
      label={<Text ta="center" fw={650} fz={size / 4}>{confidence}</Text>}
    />
  );
}

export function Confidence({ story }: { story: Story }) {
  return (
    <Panel title="Confidence">
      <Group wrap="nowrap">
        <ConfidenceRing story={story} size={96} />
        <Stack gap={8} flex={1}>
          {PARTS.map(({ part, label, most, color }) => (
            <Box key={part}>
              <Group justify="space-between" gap={4}>
                <Text size="xs">{label}</Text>
                <Text size="xs" c="dimmed">{story.confidenceParts[part]} of {most}</Text>
              </Group>
              <Progress aria-label={label} size="sm" color={color} value={100 * story.confidenceParts[part] / most} />
            </Box>
          ))}
        </Stack>
      </Group>
    </Panel>
  );
}
