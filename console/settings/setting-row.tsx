import { Box, Button, Group, NativeSelect, Text, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { changeSetting, type Setting } from "../../shared/platform/settings.ts";
import { Form } from "../parts/form.tsx";
import { db } from "../project/client.ts";
import { useAction } from "../project/queries.ts";
import { useViewer } from "../project/viewer.ts";

export function SettingRow({ setting }: { setting: Setting }) {
  const { key, description, choices, minimum } = setting;
  const { mayRun } = useViewer();
  const [value, onChange] = useInputState(setting.value);
  const save = useAction(() => changeSetting(db, key, value.trim()), (saved) => `${key} is now “${saved.value}”.`);
  const input = { id: key, value, onChange, disabled: !mayRun, flex: 1 };

  return (
    <Form onSubmit={() => save.mutate()}>
      <Group gap="xs">
        <Box flex="1 1 20rem">
          <Text component="label" htmlFor={key} ff="monospace" size="sm" fw={600}>{key}</Text>
          <Text size="sm" c="dimmed">{description}</Text>
        </Box>
        <Group gap="xs" w={{ base: "100%", sm: 280 }}>
          {choices
            ? <NativeSelect data={choices} {...input} />
            : <TextInput inputMode={minimum === null ? "text" : "numeric"} {...input} />}
          {value !== setting.value && <Button type="submit" loading={save.isPending}>Save</Button>}
        </Group>
      </Group>
    </Form>
  );
}
