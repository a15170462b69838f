import { Alert, Badge, Box, Group, Text } from "@mantine/core";
import { type Column, DataTable } from "../parts/data-table.tsx";
import { counted, number } from "../parts/wording.ts";
import { AliasForm } from "../taxonomy/alias-form.tsx";
import { usedColumnsOf } from "./column-choices.ts";
import type { TableSummary } from "./summary.ts";

const FEW = 5;

const clamped = (value: unknown) => <Text size="sm" lineClamp={2} maw={320}>{String(value ?? "")}</Text>;

export function TablePreview({ table, onAliased }: { table: TableSummary; onAliased(): void }) {
  const { nameColumn = "Name", sample, entryCount, changes } = table;
  const { added, updated, unchanged, removed, unfiled, unmappedLabels, bare } = changes;
  const fieldColumns = usedColumnsOf([table]).map((heading): Column<typeof sample[number]> => ({
    heading,
    cell: ({ fields }) => clamped(Object.hasOwn(fields, heading) ? fields[heading] : ""),
  }));

  return (
    <Box>
      <DataTable
        rows={sample}
        keyOf={({ origin }) => origin.row}
        columns={[
          { heading: "Row", cell: ({ origin }) => origin.row },
          { heading: nameColumn, cell: ({ name }) => <Text size="sm" fw={500} lineClamp={2}>{name}</Text> },
          {
            heading: "Topic",
            cell: ({ topic }) => <Badge color={topic ? undefined : "gray"}>{topic ?? "no topic"}</Badge>,
          },
          sample.some(({ challenge }) => challenge) &&
          { heading: "Answer", cell: ({ challenge }) => clamped(challenge?.answer) },
          ...fieldColumns,
        ]}
      />
      <Text size="sm" c="dimmed" mt="xs">
        {sample.length} of {counted(entryCount, "entry", "entries")} shown: {number(added)} new, {number(updated)}{" "}
        changed, {number(unchanged)} unchanged.
        {unfiled > 0 && ` ${counted(unfiled, "has", "have")} no topic.`}
        {bare > 0 && ` ${counted(bare, "has", "have")} only a name, from which only a model can make facts.`}
      </Text>
      {removed.length > 0 && (
        <Alert
          color="yellow"
          role="note"
          mt="xs"
          title={`${counted(removed.length, "entry is", "entries are")} no longer in the file`}
        >
          Storing it withdraws their facts: {removed.slice(0, FEW).map(({ name }) => name).join(", ")}
          {removed.length > FEW && " and others"}
        </Alert>
      )}
      {unmappedLabels.slice(0, FEW).map((label) => (
        <Group key={label} justify="space-between" mt="xs">
          <Text size="sm">The category “{label}” names no topic.</Text>
          <AliasForm label={label} onAdded={onAliased} />
        </Group>
      ))}
    </Box>
  );
}
