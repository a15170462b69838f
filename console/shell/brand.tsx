import { Group, Text } from "@mantine/core";

export function Brand() {
  return (
    <Group gap="xs" wrap="nowrap">
      <img src="icon.svg" alt="" width={28} height={28} />
      <Text fw={700} size="lg" lts="-0.02em">Factloom</Text>
    </Group>
  );
}
