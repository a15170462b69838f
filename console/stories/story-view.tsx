import { Anchor, Grid, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { z } from "zod";
import { createReader } from "../../shared/reading/reader.ts";
import type { WholeStory } from "../../shared/reading/shapes.ts";
import { FactCard } from "../facts/fact-card.tsx";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { counted } from "../parts/wording.ts";
import { db } from "../project/client.ts";
import { Confidence } from "./confidence.tsx";
import { StoryArticles } from "./story-articles.tsx";
import { StoryByline } from "./story-byline.tsx";

export function StoryView({ id }: { id: string }) {
  const query = useQuery({
    queryKey: ["story", id],
    queryFn: () => z.guid().safeParse(id).success ? createReader(db).getStory(id) : null,
  });
  return (
    <>
      <Anchor href="#/stories" size="sm" display="inline-block" mb="xs">← All stories</Anchor>
      <Loaded query={query}>
        {(story) => story ? <Whole story={story} /> : <Empty title="No such story" hint="It may have been erased." />}
      </Loaded>
    </>
  );
}

function Whole({ story }: { story: WholeStory }) {
  const { title, summary, citations, facts, articles } = story;
  const cited = citations.filter(({ part }) => part === "summary");
  return (
    <Page title={title} lead={<StoryByline story={story} />}>
      <Text maw={760} dir="auto">
        {cited.length === 0 ? summary : cited.map(({ text, articles }, place) => (
          <span key={place}>
            {text} <Text span size="xs" c="dimmed">[{articles.map(({ publisher }) => publisher).join(", ")}]</Text>
            {" "}
          </span>
        ))}
      </Text>
      <Grid>
        <Grid.Col span={{ base: 12, md: 8 }}>
          <Panel
            title="Facts"
            lead={facts.length > 0 && `${counted(facts.length, "fact")}, each with the words that it rests on.`}
          >
            <Stack gap="sm">
              {facts.map((fact) => <FactCard key={fact.id} fact={fact} articles={articles} />)}
              {facts.length === 0 && (
                <Empty title="No facts yet" hint="Nothing in its articles has passed the checks." />
              )}
            </Stack>
          </Panel>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <Stack>
            <Confidence story={story} />
            <StoryArticles articles={articles} />
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
  );
}
