import { Alert, Button, Checkbox, FileInput, Group, Modal, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Form } from "../parts/form.tsx";
import { useAction } from "../project/queries.ts";
import { SyncChanges } from "./sync-changes.tsx";
import { applySync, previewSync } from "./sync.ts";

export function SyncDialog() {
  const [file, setFile] = useState<File | null>(null);
  const preview = useMutation({ mutationFn: previewSync });
  const [isOpen, { open, close }] = useDisclosure(false, { onClose: preview.reset });
  const apply = useAction(
    (force: boolean) => applySync(preview.data!, force),
    ({ added, changed, retired }) =>
      `Synced: ${added.length} added, ${changed.length} changed, ${retired.length} retired.`,
  );
  const report = preview.data?.report;

  return (
    <>
      <Button onClick={open}>Sync the catalog</Button>
      <Modal opened={isOpen} onClose={close} title="Sync the catalog" size="lg">
        <Form
          onSubmit={(field) =>
            report ? apply.mutate(field("force") !== "", { onSuccess: close }) : preview.mutate(file)}
        >
          <Stack>
            <FileInput
              label="Catalog file"
              description="Sources that it lacks are retired. Custom sources are left alone."
              placeholder="None: use the bundled catalog"
              accept=".json"
              clearable
              value={file}
              onChange={(next) => {
                setFile(next);
                preview.reset();
              }}
            />
            {preview.error && <Alert color="red" style={{ whiteSpace: "pre-line" }}>{preview.error.message}</Alert>}
            {report && <SyncChanges report={report} />}
            {report?.needsForce && (
              <Checkbox
                name="force"
                required
                color="red"
                label="Retire or deactivate over half of the sources that have been polled"
              />
            )}
            <Group justify="end">
              <Button variant="default" onClick={close}>Cancel</Button>
              <Button type="submit" loading={preview.isPending || apply.isPending}>
                {report ? "Apply" : "Preview"}
              </Button>
            </Group>
          </Stack>
        </Form>
      </Modal>
    </>
  );
}
