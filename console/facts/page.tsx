import { Group, Tabs } from "@mantine/core";
import { useState } from "react";
import { useLocation } from "wouter";
import { reviewFacts, STANDINGS } from "../../shared/facts/review.ts";
import { type Fact, factSchema } from "../../shared/reading/shapes.ts";
import { Empty } from "../parts/empty.tsx";
import { FilterSelect } from "../parts/filter-select.tsx";
import { Page } from "../parts/page.tsx";
import { PagedList } from "../parts/paged-list.tsx";
import { TopicSelect } from "../parts/topic-select.tsx";
import { inWords } from "../parts/wording.ts";
import { db } from "../project/client.ts";
import { usePages } from "../project/queries.ts";
import { useViewer } from "../project/viewer.ts";
import { FactCard } from "./fact-card.tsx";

const ORIGINS: Record<Fact["sourceType"], string> = {
  news_extraction: "News",
  file_seed: "Seeded",
  evergreen: "Evergreen",
  ai_super_fact: "Super facts",
};

export default function FactsPage({ detail }: { detail?: string }) {
  const standing = STANDINGS.find((known) => known === detail) ?? "validated";
  const [, go] = useLocation();
  const [topic, setTopic] = useState<string | null>(null);
  const [origin, setOrigin] = useState<string | null>(null);
  const filter = {
    workspace: useViewer().workspace?.id,
    topic: topic ?? undefined,
    sourceType: factSchema.shape.sourceType.safeParse(origin).data,
  };
  const facts = usePages(
    ["facts", standing, filter],
    (cursor?: string) => reviewFacts(db, standing, { ...filter, cursor }),
  );

  return (
    <Page
      title="Facts"
      lead="Review, reword or retract. The newest first."
      actions={
        <Group gap="xs" flex="0 1 24rem">
          <TopicSelect value={topic} onChange={setTopic} />
          <FilterSelect
            of="Origin"
            data={Object.entries(ORIGINS).map(([value, label]) => ({ value, label }))}
            value={origin}
            onChange={setOrigin}
          />
        </Group>
      }
    >
      <Tabs value={standing} onChange={(next) => go(`/facts/${next}`)}>
        <Tabs.List mb="md">
          {STANDINGS.map((name) => <Tabs.Tab key={name} value={name}>{inWords(name)}</Tabs.Tab>)}
        </Tabs.List>
        <Tabs.Panel value={standing}>
          <PagedList query={facts} empty={<Empty title={`No ${standing} facts`} />}>
            {(page) => page.facts.map((fact) => <FactCard key={fact.id} fact={fact} />)}
          </PagedList>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
