import { Button, Group } from "@mantine/core";
import { useState } from "react";
import { dataOf } from "../../shared/platform/database.ts";
import { TopicSelect } from "../parts/topic-select.tsx";
import { db } from "../project/client.ts";
import { useAction } from "../project/queries.ts";

interface Props {
  label: string;
  provider?: string | null;
  suggestion?: string | null;
  onAdded?(): void;
}

/** With a suggestion, it takes one click. */
export function AliasForm({ label, provider, suggestion = null, onAdded }: Props) {
  const [topic, setTopic] = useState(suggestion);
  const add = useAction(
    (topic: string) => dataOf(db.rpc("add_topic_alias", { label, topic, provider: provider ?? undefined })),
    (_, topic) => `“${label}” now leads to ${topic}.`,
  );
  return (
    <Group gap="xs" justify="end">
      <TopicSelect
        aria-label={`Topic for ${label}`}
        placeholder="Choose a topic"
        size="xs"
        flex="0 1 10rem"
        value={topic}
        onChange={setTopic}
      />
      <Button
        size="xs"
        variant="light"
        disabled={!topic}
        loading={add.isPending}
        onClick={() => add.mutate(topic!, { onSuccess: onAdded })}
      >
        Add alias
      </Button>
    </Group>
  );
}
