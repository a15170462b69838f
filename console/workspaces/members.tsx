import { UsersIcon } from "@heroicons/react/24/outline";
import { Button, NativeSelect, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { createWorkspaces, MEMBER_ROLES, memberSchema } from "../../shared/catalog/tenants/workspaces.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Empty } from "../parts/empty.tsx";
import { FormDialog } from "../parts/form-dialog.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { db } from "../project/client.ts";
import { useAction } from "../project/queries.ts";
import { useViewer } from "../project/viewer.ts";

const { listMembers, setMember } = createWorkspaces(db);

export function Members({ workspace }: { workspace: string }) {
  const { mayRun } = useViewer();
  const members = useQuery({ queryKey: ["members", workspace], queryFn: () => listMembers(workspace) });
  const remove = useAction(
    (email: string) => setMember(workspace, email),
    (_, email) => `${email} is no longer a member.`,
  );

  return (
    <Panel
      title="Members"
      lead="A manager may also change the sources."
      actions={mayRun && (
        <FormDialog
          label="Add a member"
          title="Add a member"
          confirm="Add"
          act={(field) => setMember(workspace, field("email"), memberSchema.shape.role.parse(field("role")))}
          describe={() => "The member is added."}
        >
          <TextInput
            name="email"
            type="email"
            label="E-mail"
            description="Of a user in Supabase Auth."
            required
            data-autofocus
          />
          <NativeSelect name="role" label="Role" data={MEMBER_ROLES} defaultValue="reader" />
        </FormDialog>
      )}
    >
      <Loaded query={members}>
        {(rows) => (
          <DataTable
            rows={rows}
            keyOf={({ email }) => email}
            pageSize={10}
            empty={<Empty Icon={UsersIcon} title="No members" />}
            columns={[
              { heading: "E-mail", cell: ({ email }) => email },
              { heading: "Role", cell: ({ role }) => role },
              mayRun && {
                heading: "Remove",
                holds: "controls",
                cell: ({ email }) => (
                  <Button
                    variant="subtle"
                    color="red"
                    size="compact-sm"
                    onClick={() => remove.mutate(email)}
                  >
                    Remove
                  </Button>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
