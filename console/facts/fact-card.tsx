import { Alert, Anchor, Badge, Card, Group, List, Stack, Text } from "@mantine/core";
import type { ReviewedFact } from "../../shared/facts/review.ts";
import type { Article, Fact } from "../../shared/reading/shapes.ts";
import { inWords } from "../parts/wording.ts";
import { useViewer } from "../project/viewer.ts";
import { FactActions } from "./fact-actions.tsx";
import { Provenance } from "./provenance.tsx";

const CHECKS = {
  schema: "Fits its schema",
  verbatim: "Quoted word for word",
  grounding: "Matched to its evidence",
  model_with_evidence: "Checked by a model against its evidence",
  model_only: "Rests on a model's knowledge",
  editor: "Approved by an editor",
};

/** `articles` are those of its story, when it is shown within it. */
export function FactCard({ fact, articles }: { fact: Fact | ReviewedFact; articles?: Article[] }) {
  const { statement, topic, checkedBy, storyId } = fact;
  const { status = "validated", reason, conflictsWith = [] } = fact as Partial<ReviewedFact>;
  const verdict = status === "validated" ? checkedBy && CHECKS[checkedBy] : reason && inWords(reason);

  return (
    <Card component="article" padding="md">
      <Stack gap="xs">
        <Text fw={500} dir="auto">{statement}</Text>
        <Provenance fact={fact} articles={articles} />
        {conflictsWith.length > 0 && (
          <Alert color="yellow" title="At odds with" role="note" p="xs">
            <List size="sm">
              {conflictsWith.map(({ id, statement }) => <List.Item key={id}>{statement}</List.Item>)}
            </List>
          </Alert>
        )}
        <Group gap="xs">
          {topic && !articles && <Badge>{topic}</Badge>}
          <Text size="xs" c="dimmed">{verdict}</Text>
          {storyId && !articles && <Anchor href={`#/stories/${storyId}`} size="xs">Its story</Anchor>}
          {useViewer().mayEdit && <FactActions id={fact.id} statement={statement} status={status} />}
        </Group>
      </Stack>
    </Card>
  );
}
