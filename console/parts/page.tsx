import { Box, Group, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { PropsWithChildren, ReactNode } from "react";

export function Page(
  { title, lead, actions, children }: PropsWithChildren<{ title: string; lead?: ReactNode; actions?: ReactNode }>,
) {
  useDocumentTitle(`${title} · Factloom`);
  return (
    <Stack>
      <Group justify="space-between" align="end">
        <Box flex="1 1 18rem">
          <Title order={1} dir="auto">{title}</Title>
          <Text component="div" c="dimmed" size="sm" mt={2}>{lead}</Text>
        </Box>
        {actions}
      </Group>
      {children}
    </Stack>
  );
}
