import { PuzzlePieceIcon } from "@heroicons/react/24/outline";
import { Card, Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { createQuizzes } from "../../shared/challenges/quizzes.ts";
import { STYLES } from "../../shared/challenges/shapes.ts";
import { Empty } from "../parts/empty.tsx";
import { FilterSelect } from "../parts/filter-select.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { TopicSelect } from "../parts/topic-select.tsx";
import { db } from "../project/client.ts";
import { useViewer } from "../project/viewer.ts";
import { Round } from "./round.tsx";
import { styleLabel } from "./style-label.ts";

const newDeal = () => ({ seed: `${Math.random()}`, asOf: new Date().toISOString() });

export default function PlayPage() {
  const [deal, setDeal] = useState(newDeal);
  const [topic, setTopic] = useState<string | null>(null);
  const [style, setStyle] = useState<string | null>(null);
  const options = {
    ...deal,
    workspace: useViewer().workspace?.id,
    topic: topic ?? undefined,
    styles: style ? STYLES.filter((known) => known === style) : undefined,
  };
  const quiz = useQuery({
    queryKey: ["quiz", options],
    queryFn: () => createQuizzes(db).getQuiz(options),
    staleTime: "static",
  });

  return (
    <Page
      title="Play"
      lead="The challenges, as an app's players get them."
      actions={
        <Group gap="xs" flex="0 1 24rem">
          <TopicSelect value={topic} onChange={setTopic} />
          <FilterSelect
            of="Style"
            data={STYLES.map((value) => ({ value, label: styleLabel(value) }))}
            value={style}
            onChange={setStyle}
          />
        </Group>
      }
    >
      <Card maw={720} w="100%" mx="auto" mt={{ sm: "lg" }} p={{ base: "md", sm: "xl" }}>
        <Loaded query={quiz}>
          {({ questions }) =>
            questions.length > 0
              ? <Round key={JSON.stringify(options)} questions={questions} onAgain={() => setDeal(newDeal)} />
              : (
                <Empty
                  Icon={PuzzlePieceIcon}
                  title="No challenges here"
                  hint="They are made from published facts. Try another topic or style."
                />
              )}
        </Loaded>
      </Card>
    </Page>
  );
}
