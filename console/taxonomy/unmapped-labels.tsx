import { CheckIcon } from "@heroicons/react/24/outline";
import { Box, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { dataOf } from "../../shared/platform/database.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { counted } from "../parts/wording.ts";
import { db } from "../project/client.ts";
import { useViewer } from "../project/viewer.ts";
import { AliasForm } from "./alias-form.tsx";

/** The database works out a suggestion for each, and the rest move up as these are mended. */
const MOST_FREQUENT = 100;

export function UnmappedLabels() {
  const { mayEdit } = useViewer();
  const misses = useQuery({
    queryKey: ["unmapped labels"],
    queryFn: () => dataOf(db.from("unmapped_categories").select().limit(MOST_FREQUENT)),
  });

  return (
    <Panel
      title="Unmapped labels"
      lead={`The ${MOST_FREQUENT} most frequent. An alias also files what its label had missed.`}
    >
      <Loaded query={misses}>
        {(rows) => (
          <DataTable
            rows={rows}
            pageSize={15}
            keyOf={({ external_slug, provider }) => `${provider} ${external_slug}`}
            empty={<Empty Icon={CheckIcon} title="Every label has found its topic" />}
            columns={[
              {
                heading: "Label",
                cell: ({ external_slug, provider, misses, example_headline }) => (
                  <Box miw={110} style={{ overflowWrap: "anywhere" }}>
                    <Text size="sm" fw={500}>{external_slug}</Text>
                    <Text size="xs" c="dimmed" lineClamp={2}>
                      {[counted(Number(misses), "miss", "misses"), provider, example_headline].filter(Boolean).join(
                        " · ",
                      )}
                    </Text>
                  </Box>
                ),
              },
              mayEdit
                ? {
                  heading: "Alias",
                  holds: "controls",
                  cell: ({ external_slug, provider, suggested_topic }) => (
                    <AliasForm label={String(external_slug)} provider={provider} suggestion={suggested_topic} />
                  ),
                }
                : { heading: "Suggestion", cell: ({ suggested_topic }) => suggested_topic ?? "–" },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
