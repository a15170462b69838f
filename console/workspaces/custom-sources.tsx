import { RssIcon } from "@heroicons/react/24/outline";
import { Checkbox, Text, TextInput } from "@mantine/core";
import { createSources, type SourceHealth } from "../../shared/catalog/tenants/sources.ts";
import { createWorkspaces } from "../../shared/catalog/tenants/workspaces.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Empty } from "../parts/empty.tsx";
import { FormDialog } from "../parts/form-dialog.tsx";
import { LanguageSelect } from "../parts/language-select.tsx";
import { Panel } from "../parts/panel.tsx";
import { SourceLabel } from "../parts/source-label.tsx";
import { StatusBadge } from "../parts/status-badge.tsx";
import { TopicSelect } from "../parts/topic-select.tsx";
import { db } from "../project/client.ts";

export function CustomSources({ workspace, sources }: { workspace: string; sources: SourceHealth[] }) {
  return (
    <Panel
      title="Custom sources"
      lead="Only this workspace sees what they bring."
      actions={<AddSource workspace={workspace} />}
    >
      <DataTable
        rows={sources}
        keyOf={({ id }) => id}
        pageSize={10}
        empty={<Empty Icon={RssIcon} title="No custom sources" />}
        columns={[
          {
            heading: "Source",
            cell: ({ name, iconUrl, feedUrl }) => <SourceLabel name={name} iconUrl={iconUrl}>{feedUrl}</SourceLabel>,
          },
          { heading: "Status", isMinor: true, cell: ({ status }) => <StatusBadge status={status} /> },
          {
            heading: "Remove",
            holds: "controls",
            cell: ({ id, name }) => (
              <FormDialog
                label="Remove"
                button={{ variant: "subtle", color: "red", size: "compact-sm", "aria-label": `Remove ${name}` }}
                title={`Remove ${name}?`}
                confirm="Remove and erase"
                isDestructive
                act={() => createSources(db).erase(id, { remove: true })}
                describe={({ isFinished }) => `${name} is ${isFinished ? "removed" : "being erased"}.`}
              >
                <Text size="sm">
                  Its articles are erased, with the stories and facts that rest on them alone. This cannot be undone.
                </Text>
              </FormDialog>
            ),
          },
        ]}
      />
    </Panel>
  );
}

function AddSource({ workspace }: { workspace: string }) {
  return (
    <FormDialog
      label="Add a source"
      title="Add a custom source"
      confirm="Add"
      act={(field) =>
        createWorkspaces(db).addSource(workspace, {
          url: field("url"),
          isFeed: field("isFeed") !== "",
          name: field("name") || undefined,
          language: field("language") || undefined,
          categories: field("topic") ? [field("topic")] : undefined,
        })}
      describe={() => "The source is added. If the catalog has its feed, it is followed there instead."}
    >
      <TextInput
        name="url"
        type="url"
        label="Address"
        description="Of a feed, or of a site that has one."
        required
        data-autofocus
      />
      <Checkbox name="isFeed" label="This is the feed itself, so do not look for one" />
      <TextInput name="name" label="Name" />
      <TopicSelect name="topic" label="Topic" placeholder="Each article's own" flex="none" />
      <LanguageSelect name="language" label="Language" placeholder="Each article's own" flex="none" />
    </FormDialog>
  );
}
