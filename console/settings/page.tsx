import { Card, Group, Stack } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { listSettings } from "../../shared/platform/settings.ts";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { SearchInput } from "../parts/search-input.tsx";
import { db } from "../project/client.ts";
import { useViewer } from "../project/viewer.ts";
import { SettingRow } from "./setting-row.tsx";

export default function SettingsPage() {
  const { mayRun } = useViewer();
  const [search, setSearch] = useState("");
  const settings = useQuery({ queryKey: ["settings"], queryFn: () => listSettings(db) });
  const found = settings.data?.filter(({ key, description }) =>
    `${key} ${key.replaceAll("_", " ")} ${description}`.toLowerCase().includes(search.trim().toLowerCase())
  );

  return (
    <Page
      title="Settings"
      lead={mayRun ? "A change takes effect at once." : "Your role may read these, and not change them."}
    >
      <Group>
        <SearchInput label="Search settings" value={search} onChange={setSearch} />
      </Group>
      <Card>
        <Loaded query={{ ...settings, data: found }}>
          {(rows) =>
            rows.length === 0 ? <Empty title="No setting matches" /> : (
              <Stack>
                {rows.map((setting) => <SettingRow key={`${setting.key} ${setting.value}`} setting={setting} />)}
              </Stack>
            )}
        </Loaded>
      </Card>
    </Page>
  );
}
