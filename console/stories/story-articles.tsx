import type { WholeStory } from "../../shared/reading/shapes.ts";
import { DataTable } from "../parts/data-table.tsx";
import { OutsideLink } from "../parts/outside-link.tsx";
import { Panel } from "../parts/panel.tsx";
import { SourceLabel } from "../parts/source-label.tsx";
import { Time } from "../parts/time.tsx";
import { counted } from "../parts/wording.ts";

export function StoryArticles({ articles }: Pick<WholeStory, "articles">) {
  return (
    <Panel title="Articles">
      <DataTable
        rows={articles}
        keyOf={({ id }) => id}
        pageSize={10}
        columns={[{
          heading: counted(articles.length, "article"),
          cell: ({ title, url, publisher, iconUrl, tier, publishedAt }) => (
            <SourceLabel name={publisher} iconUrl={iconUrl} title={<OutsideLink url={url}>{title}</OutsideLink>}>
              {publisher} · {tier} · <Time at={publishedAt} />
            </SourceLabel>
          ),
        }]}
      />
    </Panel>
  );
}
