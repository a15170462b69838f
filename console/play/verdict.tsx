import { Alert, Text } from "@mantine/core";
import type { Grade } from "../../shared/challenges/shapes.ts";
import { OutsideLink } from "../parts/outside-link.tsx";

export function Verdict({ grade }: { grade: Grade | null }) {
  if (!grade) return <Alert color="gray">This challenge has just been withdrawn.</Alert>;
  const { isCorrect, correctAnswer, explanation, source } = grade;
  return (
    <Alert color={isCorrect ? "teal" : "red"} title={isCorrect ? "Right" : `The answer is: ${correctAnswer}`}>
      <Text size="sm">{explanation}</Text>
      {source && (
        <Text size="xs" mt={4}>
          {source.publisher}: <OutsideLink url={source.url}>{source.title}</OutsideLink>
        </Text>
      )}
    </Alert>
  );
}
