import { SquaresPlusIcon } from "@heroicons/react/24/outline";
import { Card, Group, Select, SimpleGrid, TextInput } from "@mantine/core";
import { useState } from "react";
import { createWorkspaces } from "../../shared/catalog/tenants/workspaces.ts";
import { useHealth } from "../sources/health.ts";
import { Empty } from "../parts/empty.tsx";
import { FormDialog } from "../parts/form-dialog.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { db } from "../project/client.ts";
import { useViewer } from "../project/viewer.ts";
import { CatalogPicker } from "./catalog-picker.tsx";
import { CustomSources } from "./custom-sources.tsx";
import { Members } from "./members.tsx";

export default function PickerPage() {
  const { mayRun, workspaces, workspace: shown } = useViewer();
  const [chosenId, choose] = useState(shown?.id ?? null);
  const workspace = workspaces.find(({ id }) => id === chosenId) ?? workspaces[0];

  return (
    <Page
      title="Source picker"
      lead={`${workspace?.name ?? "A workspace"} reads the stories of the sources that it follows.`}
      actions={mayRun && (
        <Group gap="xs">
          {workspace && (
            <Select
              aria-label="Workspace"
              data={workspaces.map(({ id, name }) => ({ value: id, label: name }))}
              value={workspace.id}
              onChange={choose}
              allowDeselect={false}
              searchable
              limit={100}
            />
          )}
          <FormDialog
            label="New workspace"
            title="New workspace"
            confirm="Create"
            act={(field) => createWorkspaces(db).create(field("name")).then(choose)}
            describe={() => "The workspace is created."}
          >
            <TextInput name="name" label="Name" required data-autofocus />
          </FormDialog>
        </Group>
      )}
    >
      {workspace ? <Picker key={workspace.id} workspace={workspace.id} /> : (
        <Card>
          <Empty
            Icon={SquaresPlusIcon}
            title="No workspaces yet"
            hint="Each tenant has one, with its own choice of sources."
          />
        </Card>
      )}
    </Page>
  );
}

function Picker({ workspace }: { workspace: string }) {
  return (
    <Loaded query={useHealth(workspace)}>
      {({ sources }) => (
        <>
          <CatalogPicker workspace={workspace} followed={new Set(sources.map(({ id }) => id))} />
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            <CustomSources workspace={workspace} sources={sources.filter(({ workspaceId }) => workspaceId)} />
            <Members workspace={workspace} />
          </SimpleGrid>
        </>
      )}
    </Loaded>
  );
}
