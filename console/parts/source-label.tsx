import { Avatar, Box, Group, Text } from "@mantine/core";
import type { PropsWithChildren, ReactNode } from "react";

interface Props {
  name: string;
  iconUrl: string | null;
  /** Shown in place of the name. */
  title?: ReactNode;
}

/** A source's icon, or its initials, beside two lines of text. */
export function SourceLabel({ name, iconUrl, title = name, children }: PropsWithChildren<Props>) {
  const src = iconUrl?.startsWith("https://") ? iconUrl : null;
  return (
    <Group gap="sm" wrap="nowrap">
      <Avatar
        src={src}
        name={name}
        color="initials"
        size={28}
        radius="sm"
        aria-hidden
        imageProps={{ loading: "lazy" }}
      />
      <Box miw={110} style={{ overflowWrap: "anywhere" }}>
        <Text size="sm" fw={500}>{title}</Text>
        <Text size="xs" c="dimmed">{children}</Text>
      </Box>
    </Group>
  );
}
