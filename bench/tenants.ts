// A tenant's reads by supabase-js over HTTP, for few, some and all sources; then health and erasure.
import { connect } from "../shared/platform/database.ts";
import { loopbackFetch } from "../tests/support/network.ts";
import { appOf, tenant } from "../tests/support/tenants.ts";
import { onFarmStores } from "./support/farm-store.ts";
import { p95 } from "./support/figures.ts";

const CALLS = 40;

export const measure = () => onFarmStores(measureStore);

async function measureStore({ project, url, sample }) {
  const words = (await sample("select title from articles", CALLS)).map((title) =>
    title.match(/[a-z]{4,}/gi)?.[0] ?? "news"
  );
  const topics = await sample("select slug from topic_categories where depth = 0", CALLS);
  const figures = {};

  for (const count of [5, 100, 1400]) {
    const { db, workspace, workspaces } = await tenant(project);
    await workspaces.selectSources(workspace, await sample("select id from source_catalog_entries", count));
    await project.sql("analyze private.workspace_sources");
    const { access_token } = (await db.auth.getSession()).data.session;
    const { reader, sources } = appOf(
      connect(url, project.stack.keys.publishableKey, loopbackFetch, `Bearer ${access_token}`),
    );

    const reads = {
      "stories": (_, cursor) => reader.listStories({ workspace, cursor }),
      "stories by topic": (call) => reader.listStories({ workspace, topic: topics[call % topics.length] }),
      "facts": (_, cursor) => reader.listFacts({ workspace, cursor }),
      "search": (call) => reader.searchArticles(words[call], { workspace }),
      "changes": (_, cursor) => reader.getChanges({ workspace, cursor }),
      "health": () => sources.listHealth({ workspace }),
    };
    for (const [name, read] of Object.entries(reads)) {
      figures[`${count} sources: ${name}, p95 ms`] = await p95(CALLS, read);
    }
  }

  const { sources } = appOf(connect(url, project.stack.keys.secretKey, loopbackFetch));
  figures["health of all, a page of 200, p95 ms"] = await p95(CALLS, (_, cursor) => sources.listHealth({ cursor }));
  // This takes 40 feeds out of the shared store.
  const erased = await sample("select id from source_catalog_entries", CALLS);
  figures["erasing a source, p95 ms"] = await p95(CALLS, (call) => sources.erase(erased[call]));
  return figures;
}
