import { Chip, Group, Input, MultiSelect, NumberInput, Select, SimpleGrid } from "@mantine/core";
import { useState } from "react";
import { ANSWER_KEYS, type SheetMapping } from "../../shared/seeding/parsing/mapping.ts";
import { TopicSelect } from "../parts/topic-select.tsx";
import { namingColumnsOf, usedColumnsOf, withColumn } from "./column-choices.ts";
import type { TableSummary } from "./summary.ts";

const AUTOMATIC = { placeholder: "Worked out", clearable: true };
const ANSWER_FORMS = { text: "Its text", letter: "A letter", "from-0": "A number from 0", "from-1": "A number from 1" };

export function SheetChoices(
  { tables, mapping, onChange }: { tables: TableSummary[]; mapping: SheetMapping; onChange(next: SheetMapping): void },
) {
  const change = (part: SheetMapping) => onChange({ ...mapping, ...part });
  const [naming, used] = [namingColumnsOf(tables), usedColumnsOf(tables)];
  const columns = tables.flatMap(({ columns }) => columns);
  // A column that is switched off is no longer read, but must stay on offer.
  const [known, setKnown] = useState<string[]>([]);
  const headings = [...new Set([...known, ...naming, ...columns.map(({ name }) => name), ...mapping.exclude ?? []])];
  const choose = (next: SheetMapping) => {
    setKnown(headings);
    onChange(next);
  };

  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }}>
        <MultiSelect
          label="Names come from"
          placeholder={mapping.nameColumn ? undefined : naming.join(" + ") || AUTOMATIC.placeholder}
          data={headings.filter((name) => !mapping.exclude?.includes(name))}
          value={[mapping.nameColumn ?? []].flat()}
          onChange={(names) => choose({ ...mapping, nameColumn: names.length > 0 ? names : undefined })}
        />
        <TopicSelect
          label="Topic of every entry"
          {...AUTOMATIC}
          value={mapping.topic ?? null}
          onChange={(topic) => change({ topic: topic ?? undefined })}
        />
        <Select
          label="Or topics come from"
          {...AUTOMATIC}
          data={headings}
          value={mapping.topicColumn ?? null}
          onChange={(column) => change({ topicColumn: column ?? undefined })}
        />
        <NumberInput
          label="Header row, or 0 for none"
          placeholder={AUTOMATIC.placeholder}
          min={0}
          allowDecimal={false}
          allowNegative={false}
          value={mapping.headerRow ?? ""}
          onChange={(row) => {
            // Another header has other headings, which no earlier choice may name.
            setKnown([]);
            onChange({ topic: mapping.topic, headerRow: typeof row === "number" ? row : undefined });
          }}
        />
        {(mapping.answerKey || tables.some(({ sample }) => sample[0]?.challenge?.options)) && (
          <Select
            label="An answer names its option by"
            {...AUTOMATIC}
            data={ANSWER_KEYS.map((value) => ({ value, label: ANSWER_FORMS[value] }))}
            value={mapping.answerKey ?? null}
            onChange={(key) => change({ answerKey: ANSWER_KEYS.find((known) => known === key) })}
          />
        )}
      </SimpleGrid>
      {headings.length > naming.length && (
        <Input.Wrapper label="Columns that become facts" labelElement="div">
          <Group gap={6} mt={4}>
            {headings.filter((name) => !naming.includes(name)).map((name) => (
              <Chip
                key={name}
                variant="light"
                checked={(mapping.include ?? used).includes(name) && !mapping.exclude?.includes(name)}
                onChange={(isUsed) => choose(withColumn(tables, mapping, name, isUsed))}
              >
                {name}
                {columns.some((column) => column.name === name && column.looksPrivate) && " (looks private)"}
              </Chip>
            ))}
          </Group>
        </Input.Wrapper>
      )}
    </>
  );
}
