import { Box, Card, Group, Text, Title } from "@mantine/core";
import type { PropsWithChildren, ReactNode } from "react";

export function Panel(
  { title, lead, actions, children }: PropsWithChildren<{ title: string; lead?: ReactNode; actions?: ReactNode }>,
) {
  return (
    <Card component="section" aria-label={title}>
      <Group justify="space-between" align="start" mb="sm" gap="xs">
        <Box flex="1 1 10rem">
          <Title order={2}>{title}</Title>
          {lead && <Text c="dimmed" size="sm">{lead}</Text>}
        </Box>
        {actions}
      </Group>
      {children}
    </Card>
  );
}
