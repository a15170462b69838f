import { Grid } from "@mantine/core";
import { Page } from "../parts/page.tsx";
import { TopicTree } from "./topic-tree.tsx";
import { UnmappedLabels } from "./unmapped-labels.tsx";

export default function TaxonomyPage() {
  return (
    <Page title="Taxonomy" lead="The topics, and the publishers' labels that lead to none of them.">
      <Grid>
        <Grid.Col span={{ base: 12, md: 8 }}>
          <UnmappedLabels />
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <TopicTree />
        </Grid.Col>
      </Grid>
    </Page>
  );
}
