import { Pagination, Stack, Switch } from "@mantine/core";
import { useState } from "react";
import type { Mapping, SheetMapping } from "../../shared/seeding/parsing/mapping.ts";
import { Panel } from "../parts/panel.tsx";
import { SheetChoices } from "./sheet-choices.tsx";
import type { TableSummary } from "./summary.ts";
import { TablePreview } from "./table-preview.tsx";

const SHEETS_A_PAGE = 5;

/** A mapping is for a whole sheet, whose later tables are named "…, table 2". A CSV file's sheet has no name. */
const sheetOf = ({ sheet = "" }: TableSummary) => sheet.replace(/(?:^|, )table \d+$/, "");

export function SheetPreviews(
  { tables, mapping, onChange }: { tables: TableSummary[]; mapping: Mapping; onChange(mapping: Mapping): void },
) {
  const [page, setPage] = useState(1);
  const bySheet = Map.groupBy(tables, sheetOf);
  // Those of the first reading keep their places, even when a choice leaves one with no table.
  const [firstSheets] = useState([...bySheet.keys()]);
  const sheets = [...new Set([...firstSheets, ...bySheet.keys()])];
  const change = (sheet: string, own: SheetMapping | false) =>
    onChange(
      sheet ? { ...mapping, sheets: { ...mapping.sheets, [sheet]: own } } : { ...own, encoding: mapping.encoding },
    );

  return (
    <>
      {sheets.slice((page - 1) * SHEETS_A_PAGE, page * SHEETS_A_PAGE).map((sheet) => {
        const own = sheet ? new Map(Object.entries(mapping.sheets ?? {})).get(sheet) ?? {} : mapping;
        const ownTables = bySheet.get(sheet) ?? [];
        return (
          <Panel
            key={sheet}
            title={sheet || "Preview"}
            actions={sheets.length > 1 && (
              <Switch
                label="Use"
                checked={own !== false}
                onChange={() => change(sheet, own === false && {})}
              />
            )}
          >
            {own && (
              <Stack>
                <SheetChoices tables={ownTables} mapping={own} onChange={(next) => change(sheet, next)} />
                {ownTables.map((table) => (
                  <TablePreview
                    key={table.sheet ?? ""}
                    table={table}
                    onAliased={() => onChange({ ...mapping })}
                  />
                ))}
              </Stack>
            )}
          </Panel>
        );
      })}
      <Pagination total={Math.ceil(sheets.length / SHEETS_A_PAGE)} value={page} onChange={setPage} hideWithOnePage />
    </>
  );
}
