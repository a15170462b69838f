import { MagnifyingGlassIcon } from "@heroicons/react/24/outline";
import { Anchor, Card, Text } from "@mantine/core";
import { createReader } from "../../shared/reading/reader.ts";
import { Empty } from "../parts/empty.tsx";
import { PagedList } from "../parts/paged-list.tsx";
import { SourceLabel } from "../parts/source-label.tsx";
import { Time } from "../parts/time.tsx";
import { db } from "../project/client.ts";
import { usePages } from "../project/queries.ts";
import type { Filter } from "./story-list.tsx";

export function SearchResults({ words, filter }: { words: string; filter: Filter }) {
  const articles = usePages(
    ["search", words, filter],
    (cursor?: string) => createReader(db).searchArticles(words, { ...filter, cursor }),
  );

  return (
    <PagedList
      query={articles}
      empty={
        <Empty
          Icon={MagnifyingGlassIcon}
          title="No article matches"
          hint='Try other words, "a phrase", or, and -word.'
        />
      }
    >
      {(page) =>
        page.articles.map(({ id, title, snippet, publisher, publishedAt, iconUrl, storyId }) => (
          <Card component="article" key={id} padding="md">
            <SourceLabel
              name={publisher}
              iconUrl={iconUrl}
              title={storyId ? <Anchor href={`#/stories/${storyId}`} fw={600} c="bright">{title}</Anchor> : title}
            >
              {publisher} · <Time at={publishedAt} />
            </SourceLabel>
            <Text size="sm" lineClamp={2} mt={6} dir="auto">{snippet}</Text>
          </Card>
        ))}
    </PagedList>
  );
}
