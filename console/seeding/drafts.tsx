import { Stack, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { placeOf } from "../../shared/seeding/datasets/store-dataset.ts";
import { type DraftPreview, previewDrafts, publishDrafts } from "../../shared/seeding/publish.ts";
import type { SeedJob } from "../../shared/seeding/stats.ts";
import { DataTable } from "../parts/data-table.tsx";
import { FormDialog } from "../parts/form-dialog.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { counted, inWords, number } from "../parts/wording.ts";
import { db } from "../project/client.ts";
import { useViewer } from "../project/viewer.ts";

export function Drafts({ jobs }: { jobs: SeedJob[] }) {
  const workspaceId = useViewer().workspace?.id;
  const running = jobs.filter(({ status }) => status === "running");
  // It counts every draft, so it is read again when a job ends, and not as it goes.
  const preview = useQuery({
    queryKey: ["drafts", workspaceId, jobs.map(({ id, status }) => [id, status])],
    queryFn: () => previewDrafts(db, { workspaceId }),
    placeholderData: keepPreviousData,
    refetchInterval: running.length > 0 ? false : 15_000,
  });

  return (
    <Loaded query={preview}>
      {(whole) =>
        [...Map.groupBy(whole.drafts, ({ datasetId, jobId }) => `${datasetId} ${jobId}`)].map(([key, drafts]) => {
          const { datasetId, jobId } = drafts[0]!;
          // Half a file is not offered.
          if (datasetId && running.some((job) => job.datasetId === datasetId)) return null;
          const selection = { workspaceId, ...datasetId ? { datasetIds: [datasetId] } : { jobId: jobId! } };
          return <DraftGroup key={key} preview={{ ...whole, selection, drafts }} isStale={preview.isPlaceholderData} />;
        })}
    </Loaded>
  );
}

function DraftGroup({ preview, isStale }: { preview: DraftPreview; isStale: boolean }) {
  const { drafts } = preview;
  const { file, sheet, kind, jobId, privateColumns } = drafts[0]!;
  const name = file ? placeOf({ file, sheet }) : `${inWords(kind)}, job ${jobId}`;
  const total = (count: "facts" | "challenges" | "unchecked") => drafts.reduce((sum, draft) => sum + draft[count], 0);
  const counts = `${counted(total("facts"), "fact")} with ${counted(total("challenges"), "challenge")}`;

  return (
    <Panel
      title={`Drafts of ${name}`}
      lead={counts}
      actions={
        <FormDialog
          label="Publish"
          button={{ variant: "filled", disabled: isStale }}
          title={`Publish ${name}?`}
          confirm="Publish"
          act={() => publishDrafts(db, preview)}
          describe={(published) => `Published ${counted(published, "fact")}.`}
        >
          <Text size="sm">
            This makes {counts} readable.
            {total("unchecked") > 0 && ` ${counted(total("unchecked"), "fact")} must first pass a model's check.`}
          </Text>
        </FormDialog>
      }
    >
      <Stack gap="xs">
        <DataTable
          rows={drafts}
          keyOf={({ column, kind }) => `${kind} ${column}`}
          pageSize={10}
          columns={[
            { heading: "Column", cell: ({ column }) => column ?? "By model" },
            { heading: "Example", cell: ({ example }) => <Text size="sm" lineClamp={3}>{example}</Text> },
            { heading: "Facts", holds: "numbers", cell: ({ facts }) => number(facts) },
          ]}
        />
        {privateColumns.length > 0 && <Text size="sm" c="dimmed">Staying private: {privateColumns.join(", ")}</Text>}
      </Stack>
    </Panel>
  );
}
