import { ArrowRightStartOnRectangleIcon, MoonIcon, SunIcon, UserCircleIcon } from "@heroicons/react/24/outline";
import { ActionIcon, Button, Group, Menu, Text, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { db } from "../project/client.ts";
import { useViewer } from "../project/viewer.ts";

export function AccountMenu() {
  const { name, role, workspace } = useViewer();
  const { toggleColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme() === "dark";

  return (
    <Group gap="xs" ml="auto" wrap="nowrap">
      <ActionIcon
        variant="default"
        size={36}
        onClick={toggleColorScheme}
        aria-label={`Use ${isDark ? "light" : "dark"} colours`}
      >
        {isDark ? <SunIcon width={18} /> : <MoonIcon width={18} />}
      </ActionIcon>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="default" px="xs" aria-label={`Account: ${name}`}>
            <UserCircleIcon width={18} />
            <Text size="sm" ml={6} maw={200} truncate visibleFrom="sm">{name}</Text>
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>{name} · {role ?? workspace?.role}</Menu.Label>
          <Menu.Item
            leftSection={<ArrowRightStartOnRectangleIcon width={16} />}
            onClick={() => db.auth.signOut({ scope: "local" })}
          >
            Sign out
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}
