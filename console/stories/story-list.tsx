import { Anchor, Box, Card, Group, Text } from "@mantine/core";
import { createReader } from "../../shared/reading/reader.ts";
import { Empty } from "../parts/empty.tsx";
import { PagedList } from "../parts/paged-list.tsx";
import { db } from "../project/client.ts";
import { usePages } from "../project/queries.ts";
import { ConfidenceRing } from "./confidence.tsx";
import { StoryByline } from "./story-byline.tsx";

export interface Filter {
  workspace?: string;
  topic?: string;
  language?: string;
}

export function StoryList({ filter, days }: { filter: Filter; days: number }) {
  const stories = usePages(["stories", filter, days], (cursor?: string) => {
    const since = days ? new Date(Date.now() - days * 86_400_000).toISOString() : undefined;
    return createReader(db).listStories({ ...filter, since, cursor });
  });

  return (
    <PagedList
      query={stories}
      empty={<Empty title="No stories" hint="Widen the filters, or wait for the sources to be polled." />}
    >
      {(page) =>
        page.stories.map((story) => (
          <Card component="article" key={story.id} padding="md">
            <Group wrap="nowrap" align="start">
              <ConfidenceRing story={story} size={52} />
              <Box flex={1}>
                <Anchor href={`#/stories/${story.id}`} fw={600} c="bright" dir="auto">{story.title}</Anchor>
                <Text size="sm" lineClamp={2} mb={6} dir="auto">{story.summary}</Text>
                <StoryByline story={story} />
              </Box>
            </Group>
          </Card>
        ))}
    </PagedList>
  );
}
