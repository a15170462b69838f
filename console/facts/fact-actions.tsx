import { Button, Group, Text, Textarea } from "@mantine/core";
import { approveFacts, editFact, retractFacts, type ReviewedFact } from "../../shared/facts/review.ts";
import { FormDialog } from "../parts/form-dialog.tsx";
import { db } from "../project/client.ts";
import { useAction } from "../project/queries.ts";

const SMALL = { variant: "subtle", size: "compact-sm" };

export function FactActions({ id, statement, status }: Pick<ReviewedFact, "id" | "statement" | "status">) {
  const approve = useAction(() => approveFacts(db, [id]), () => "The fact is approved.");
  return (
    <Group gap={4} ml="auto">
      {status !== "validated" && (
        <Button {...SMALL} loading={approve.isPending} onClick={() => approve.mutate()}>Approve</Button>
      )}
      <FormDialog
        label="Edit"
        button={SMALL}
        title="Reword this fact"
        confirm="Save and approve"
        act={(field) => editFact(db, id, field("statement"))}
        describe={() => "The fact is reworded."}
      >
        <Textarea
          name="statement"
          label="Statement"
          description="It keeps its evidence, and gets new challenges."
          defaultValue={statement}
          rows={4}
          required
          data-autofocus
        />
      </FormDialog>
      {status !== "withdrawn" && (
        <FormDialog
          label="Retract"
          button={{ ...SMALL, color: "red" }}
          title="Retract this fact?"
          confirm="Retract"
          isDestructive
          act={() => retractFacts(db, [id])}
          describe={() => "The fact is retracted."}
        >
          <Text>{statement}</Text>
          <Text size="sm" c="dimmed">It and its challenges stop being served. Approving it brings them back.</Text>
        </FormDialog>
      )}
    </Group>
  );
}
