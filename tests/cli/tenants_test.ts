import assert from "node:assert/strict";
import { factloom, factloomJson } from "../support/cli.ts";
import { serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";
import { feedOf, tablesHolding } from "../support/tenants.ts";

const project = useProject();

Deno.test("a workspace goes from nothing to a healthy source with an icon, and back", async () => {
  const env = { SUPABASE_URL: await project.stack.listen(0), SUPABASE_SECRET_KEY: project.stack.keys.secretKey };
  const text = (...args) => factloom([...args, "--remote"], { env });
  const json = (...args) => factloomJson([...args, "--remote"], { env });
  await using site = serveSite({
    "/feed": feedOf(BRIDGE),
    "/favicon.ico": () => new Response("icon", { headers: { "content-type": "image/x-icon" } }),
  });

  const workspace = (await text("workspace", "create", "Acme")).stdout.trim();
  const { id } = await json("workspace", "add-source", workspace, site.url("/feed"), "--name", "Red \x1b[31mletter");
  assert.deepEqual(await json("sources", "refresh", id), { id, status: "ok", articles24h: 1, lastError: null });
  assert.equal((await json("sources", "icons")).found, 1);
  assert.match(
    (await text("sources", "--workspace", workspace)).stdout,
    /Red letter +ok .* 1 +0%\n\n1 source \(1 ok\)\./,
  );

  assert.equal((await text("workspace", "erase", workspace)).code, 1);
  assert.deepEqual(await json("workspace", "erase", workspace, "--yes"), { isFinished: true });
  assert.deepEqual(await tablesHolding(project, `Tarn Bridge|${workspace}`), []);
});
