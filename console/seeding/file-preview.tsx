import { Alert, Button, Card, Group, Loader, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { useState } from "react";
import type { Mapping } from "../../shared/seeding/parsing/mapping.ts";
import { counted } from "../parts/wording.ts";
import { wake } from "../project/client.ts";
import { useAction } from "../project/queries.ts";
import { useViewer } from "../project/viewer.ts";
import { EncodingSelect } from "./encoding-select.tsx";
import { FileNotes } from "./file-notes.tsx";
import { SheetPreviews } from "./sheet-previews.tsx";
import { usePreview } from "./use-preview.ts";

export function FilePreview({ file, onClose }: { file: File; onClose(): void }) {
  const [mapping, setMapping] = useState<Mapping>({});
  const [datasetId, setDatasetId] = useState<number | "new">();
  const { summary, error, store } = usePreview(file, mapping, { workspaceId: useViewer().workspace?.id, datasetId });
  const upload = useAction(async () => {
    const hasChanged = await store!();
    await wake("worker");
    return hasChanged;
  }, (hasChanged) => hasChanged ? `${file.name} is stored.` : `${file.name} has nothing new.`);
  useWindowEvent("beforeunload", (event) => upload.isPending && event.preventDefault());

  const entries = summary?.tables.reduce((sum, { entryCount }) => sum + entryCount, 0) ?? 0;
  const isBusy = upload.isPending || !store && !error;
  const status = upload.isPending ? "Uploading…" : isBusy ? "Reading…" : store && counted(entries, "entry", "entries");
  const { renamedFrom, namesakeId } = summary?.tables.length === 1 && summary.tables[0]!.changes || {};

  return (
    <>
      <Card padding="md" pos="sticky" top={64} shadow="xs" style={{ zIndex: 10 }}>
        <Group gap="xs">
          <Text fw={600}>{file.name}</Text>
          {isBusy && <Loader size="xs" />}
          <Text role="status" size="sm" c="dimmed" mr="auto">{status}</Text>
          <Group gap="xs">
            <Button variant="default" disabled={upload.isPending} onClick={onClose}>Cancel</Button>
            <Button
              disabled={isBusy || !store || entries === 0}
              onClick={() => upload.mutate(undefined, { onSuccess: onClose })}
            >
              Store as drafts
            </Button>
          </Group>
        </Group>
      </Card>
      {error && <Alert color="red" title="This file cannot be read like this">{error.message}</Alert>}
      <div inert={upload.isPending} style={{ display: "contents" }}>
        {(renamedFrom || namesakeId) && (
          <Alert color="yellow" role="note">
            <Group justify="space-between">
              {renamedFrom
                ? `This is taken as a new version of ${renamedFrom}.`
                : "An earlier file had this name but other rows. It is kept."}
              <Button size="xs" variant="default" onClick={() => setDatasetId(namesakeId ?? "new")}>
                {renamedFrom ? "Keep both" : "Replace it"}
              </Button>
            </Group>
          </Alert>
        )}
        {summary && <SheetPreviews tables={summary.tables} mapping={mapping} onChange={setMapping} />}
        {summary && <FileNotes summary={summary} />}
        {!/\.(?:xls|doc)\w?$/i.test(file.name) && (
          <EncodingSelect
            value={mapping.encoding}
            onChange={(encoding) => setMapping({ encoding })}
          />
        )}
        {(datasetId || Object.keys(mapping).length > 0) && (
          <Button
            variant="subtle"
            mr="auto"
            onClick={() => {
              setMapping({});
              setDatasetId(undefined);
            }}
          >
            Undo my choices
          </Button>
        )}
      </div>
    </>
  );
}
