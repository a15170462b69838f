import { DataTable } from "../parts/data-table.tsx";
import { Panel } from "../parts/panel.tsx";
import { counted } from "../parts/wording.ts";
import type { FileSummary } from "./summary.ts";

export function FileNotes({ summary: { skipped, remarks, missingSheets } }: { summary: FileSummary }) {
  const missing = missingSheets.map((sheet) => ({
    origin: { file: "", sheet },
    reason: "The file no longer has this sheet. Its entries and facts are left as they are.",
    others: 0,
  }));
  return (
    <>
      <Notes title="Skipped" notes={skipped} />
      <Notes title="To check" notes={[...remarks, ...missing]} />
    </>
  );
}

function Notes({ title, notes }: { title: string; notes: FileSummary["skipped"] }) {
  return notes.length > 0 && (
    <Panel title={title}>
      <DataTable
        rows={notes}
        keyOf={({ origin, reason }) => `${origin.sheet} ${reason}`}
        pageSize={10}
        columns={[
          {
            heading: "Where",
            cell: ({ origin: { sheet, row }, others }) =>
              ([sheet, row && `row ${row}`].filter(Boolean).join(", ") || "The file") +
              (others > 0 ? ` and ${counted(others, "other")}` : ""),
          },
          { heading: "Why", cell: ({ reason }) => reason },
        ]}
      />
    </Panel>
  );
}
