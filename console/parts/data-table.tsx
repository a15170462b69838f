import { Group, Pagination, Table, Text, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { number } from "./wording.ts";

export interface Column<Row> {
  heading: string;
  cell(row: Row): ReactNode;
  /** Numbers stand to the right. So do controls, whose heading is only read aloud. */
  holds?: "numbers" | "controls";
  /** Left out at a phone's width. */
  isMinor?: boolean;
}

interface Props<Row> {
  rows: Row[];
  keyOf(row: Row): string | number;
  columns: (Column<Row> | false)[];
  empty?: ReactNode;
  pageSize?: number;
}

/** Draws one page of rows, so that thousands cost no more than a few. A new `key` returns to the first page. */
export function DataTable<Row>({ rows, keyOf, columns, empty, pageSize = 50 }: Props<Row>) {
  const [wantedPage, setPage] = useState(1);
  if (rows.length === 0) return empty;
  const pages = Math.ceil(rows.length / pageSize);
  const page = Math.min(wantedPage, pages);
  const start = (page - 1) * pageSize;
  const shown = columns.filter((column) => column !== false);
  const layoutOf = ({ holds, isMinor }: Column<Row>) =>
    ({ ta: holds && "right", visibleFrom: isMinor ? "md" : undefined }) as const;

  return (
    <>
      <Table.ScrollContainer minWidth={0} type="native">
        <Table>
          <Table.Thead>
            <Table.Tr>
              {shown.map((column, place) => (
                <Table.Th key={place} c="dimmed" fz="xs" pos="relative" {...layoutOf(column)}>
                  {column.holds === "controls" ? <VisuallyHidden>{column.heading}</VisuallyHidden> : column.heading}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.slice(start, start + pageSize).map((row) => (
              <Table.Tr key={keyOf(row)}>
                {shown.map((column, place) => <Table.Td key={place} {...layoutOf(column)}>{column.cell(row)}
                </Table.Td>)}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      {pages > 1 && (
        <Group justify="space-between" mt="sm">
          <Text size="sm" c="dimmed">
            {number(start + 1)}–{number(Math.min(start + pageSize, rows.length))} of {number(rows.length)}
          </Text>
          <Pagination
            size="sm"
            total={pages}
            value={page}
            onChange={setPage}
            getControlProps={(control) => ({ "aria-label": `${control} page` })}
          />
        </Group>
      )}
    </>
  );
}
