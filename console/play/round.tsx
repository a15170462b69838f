import { Button, Group, Progress, RingProgress, Stack, Text, Title } from "@mantine/core";
import { useState } from "react";
import type { Question } from "../../shared/challenges/shapes.ts";
import { QuestionCard } from "./question-card.tsx";

export function Round({ questions, onAgain }: { questions: Question[]; onAgain(): void }) {
  const [results, setResults] = useState<boolean[]>([]);
  const question = questions[results.length];
  const right = results.filter(Boolean).length;

  if (!question) {
    return (
      <Stack align="center" py="lg">
        <RingProgress aria-hidden size={120} sections={[{ value: 100 * right / results.length, color: "teal" }]} />
        <Title order={2} fz="xl">You got {right} of {results.length} right</Title>
        <Button autoFocus onClick={onAgain}>Play again</Button>
      </Stack>
    );
  }
  return (
    <Stack>
      <Group justify="space-between">
        <Text size="sm" c="dimmed">Question {results.length + 1} of {questions.length}</Text>
        <Text size="sm" c="dimmed">{right} right</Text>
      </Group>
      <Progress aria-label="Questions answered" size="sm" value={100 * results.length / questions.length} />
      <QuestionCard key={question.id} question={question} onNext={(isCorrect) => setResults([...results, isCorrect])} />
    </Stack>
  );
}
