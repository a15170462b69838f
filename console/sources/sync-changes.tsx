import { Accordion, Text } from "@mantine/core";
import type { SyncReport } from "../../shared/catalog/sync-request.ts";
import { counted } from "../parts/wording.ts";

const CHANGES = [
  ["added", "to add"],
  ["changed", "to change"],
  ["retired", "to retire"],
  ["conflicts", "left out, since a custom source has the same id or feed"],
] as const;

export function SyncChanges({ report }: { report: SyncReport }) {
  return (
    <>
      <Accordion variant="contained">
        {CHANGES.filter(([kind]) => report[kind].length > 0).map(([kind, words]) => (
          <Accordion.Item key={kind} value={kind}>
            <Accordion.Control>{counted(report[kind].length, "source")} {words}</Accordion.Control>
            <Accordion.Panel>
              <Text size="xs" ff="monospace" mah={180} style={{ overflowY: "auto" }}>{report[kind].join(", ")}</Text>
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
      <Text size="sm" c="dimmed">{counted(report.unchanged, "source")} unchanged. Nothing has been stored yet.</Text>
    </>
  );
}
