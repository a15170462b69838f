import { Badge, Button, Group, Kbd, Stack, TextInput, Title } from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { createQuizzes } from "../../shared/challenges/quizzes.ts";
import type { Question } from "../../shared/challenges/shapes.ts";
import { Failure } from "../parts/failure.tsx";
import { Form } from "../parts/form.tsx";
import { db } from "../project/client.ts";
import { styleLabel } from "./style-label.ts";
import { Verdict } from "./verdict.tsx";

export function QuestionCard({ question, onNext }: { question: Question; onNext(isCorrect: boolean): void }) {
  const { id, options, style, topic } = question;
  const grading = useMutation({ mutationFn: (answer: string) => createQuizzes(db).gradeAnswer(id, answer) });
  const answer = (text: string) => grading.isIdle && grading.mutate(text);
  const grade = grading.data;
  useHotkeys(options?.map((option, place) => [`${place + 1}`, () => answer(option), { usePhysicalKeys: false }]) ?? []);

  const colourOf = (option: string) =>
    grade && (option === grade.correctAnswer ? "teal" : option === grading.variables && "red");

  return (
    <Stack>
      <Group gap="xs">
        <Badge color="gray">{styleLabel(style)}</Badge>
        {topic && <Badge>{topic}</Badge>}
      </Group>
      <Title order={2} fz="xl" fw={600} dir="auto">{question.question}</Title>
      {options
        ? (
          <Stack gap="xs" role="group" aria-label="Answers">
            {options.map((option, place) => (
              <Button
                key={option}
                variant={colourOf(option) ? "light" : "default"}
                color={colourOf(option) || undefined}
                justify="start"
                h="auto"
                py="sm"
                styles={{ label: { whiteSpace: "normal", textAlign: "start", lineHeight: 1.4 } }}
                leftSection={<Kbd aria-hidden>{place + 1}</Kbd>}
                aria-disabled={!grading.isIdle}
                onClick={() => answer(option)}
              >
                {option}
              </Button>
            ))}
          </Stack>
        )
        : (
          <Form onSubmit={(field) => answer(field("answer"))}>
            <Group gap="xs" align="end">
              <TextInput
                name="answer"
                label="Your answer"
                flex={1}
                autoComplete="off"
                autoFocus
                readOnly={!grading.isIdle}
              />
              <Button type="submit" disabled={!grading.isIdle}>Check</Button>
            </Group>
          </Form>
        )}
      {grading.error && <Failure error={grading.error} retry={grading.reset} />}
      {grade !== undefined && (
        <>
          <Verdict grade={grade} />
          <Button ml="auto" autoFocus onClick={() => onNext(grade?.isCorrect ?? false)}>Next</Button>
        </>
      )}
    </Stack>
  );
}
