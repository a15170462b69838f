// Each GET route over HTTP, as the public where it may and otherwise as an operator. The figures are p95, in ms.
import assert from "node:assert/strict";
import { ROUTES } from "../shared/api/routes.ts";
import { asUser } from "../tests/support/api.ts";
import { loopbackFetch } from "../tests/support/network.ts";
import { operator, tenant } from "../tests/support/tenants.ts";
import { onFarmStores } from "./support/farm-store.ts";
import { p95 } from "./support/figures.ts";

const CALLS = 30;

export const measure = () => onFarmStores(measureStore);

async function measureStore({ project, url, sample }) {
  await project.rpc("change_setting", { key: "api_requests_per_minute", value: "1000000" });
  await project.rpc("change_setting", { key: "stall_minutes", value: "1440" });
  const signedIn = await asUser(project, await operator(project, "super_admin"));
  const inputs = {
    "/stories/:id": await sample("select story_id from story_articles", CALLS),
    "/facts/:id": await sample("select id from fact_records where status = 'validated'", CALLS),
    "/challenges/:id": await sample(
      "select challenge.id from fact_challenge_content challenge join fact_records fact on fact.id = fact_record_id and status = 'validated'",
      CALLS,
    ),
    "/workspaces/:id/members": [(await tenant(project)).workspace],
    "/search": (await sample("select title from articles", CALLS)).map((title) =>
      `?query=${/[a-z]{4,}/i.exec(title) ?? "news"}`
    ),
    "/facts/review": ["?status=disputed", "?status=validated", "?status=pending"],
    "/topics/resolve": ["?label=tech", "?label=music/hip-hop"],
  };

  const figures = {};
  for (const { endpoint, audience } of ROUTES.filter(({ endpoint }) => endpoint.startsWith("GET"))) {
    const path = endpoint.slice("GET ".length);
    const given = inputs[path] ?? [""];
    figures[endpoint] = await p95(CALLS, async (call) => {
      const input = given[call % given.length];
      const response = await loopbackFetch(
        `${url}/functions/v1/api${path.includes(":id") ? path.replace(":id", input) : path + input}`,
        {
          headers: audience.startsWith("operators") ? signedIn : {},
        },
      );
      assert.ok(response.ok, `${endpoint}: ${await response.text()}`);
    });
  }
  return figures;
}
