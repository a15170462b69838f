import { InboxIcon } from "@heroicons/react/24/outline";
import { Stack, Text, ThemeIcon } from "@mantine/core";
import type { PropsWithChildren } from "react";

export function Empty(
  { title, hint, Icon = InboxIcon, children }: PropsWithChildren<
    { title: string; hint?: string; Icon?: typeof InboxIcon }
  >,
) {
  return (
    <Stack align="center" justify="center" gap={6} p="lg" ta="center" flex={1}>
      <ThemeIcon variant="light" color="gray" size={44} radius="xl">
        <Icon width={22} />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {hint && <Text c="dimmed" size="sm" maw={420}>{hint}</Text>}
      {children}
    </Stack>
  );
}
