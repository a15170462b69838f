import { Group } from "@mantine/core";
import { useDebouncedValue, useSessionStorage } from "@mantine/hooks";
import { FilterSelect } from "../parts/filter-select.tsx";
import { LanguageSelect } from "../parts/language-select.tsx";
import { Page } from "../parts/page.tsx";
import { SearchInput } from "../parts/search-input.tsx";
import { TopicSelect } from "../parts/topic-select.tsx";
import { useViewer } from "../project/viewer.ts";
import { SearchResults } from "./search-results.tsx";
import { StoryList } from "./story-list.tsx";

const PERIODS = [{ value: "1", label: "Last day" }, { value: "7", label: "Last week" }, {
  value: "30",
  label: "Last month",
}];

export function StoryBrowser() {
  const { workspace } = useViewer();
  // Stored, so that the list is as it was on the way back from a story.
  const [chosen, setChosen] = useSessionStorage<Record<string, string | undefined>>({
    key: "story filter",
    defaultValue: {},
    getInitialValueInEffect: false,
  });
  const bind = (name: string) => ({
    value: chosen[name] ?? null,
    onChange: (value: string | null) => setChosen({ ...chosen, [name]: value || undefined }),
  });
  const [words] = useDebouncedValue(chosen.search?.trim(), 250);
  const filter = { workspace: workspace?.id, topic: chosen.topic, language: chosen.language };

  return (
    <Page
      title="Stories"
      lead={words ? "Articles that match, the latest first, each leading to its story." : "The most trusted first."}
    >
      <Group gap="xs">
        <SearchInput label="Search articles" {...bind("search")} value={chosen.search ?? ""} />
        <TopicSelect {...bind("topic")} />
        <LanguageSelect {...bind("language")} />
        <FilterSelect of="Time" data={PERIODS} disabled={Boolean(words)} {...bind("days")} />
      </Group>
      {words
        ? <SearchResults words={words} filter={filter} />
        : <StoryList days={Number(chosen.days)} filter={filter} />}
    </Page>
  );
}
