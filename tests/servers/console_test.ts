// The console in Chromium. The steps share one browser and one stack, and run in order.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { serveConsole } from "../../local/console/serve.ts";
import { openStack } from "../../local/stack.ts";
import { startBrowser } from "../support/browser.ts";
import { factloomJson } from "../support/cli.ts";
import { eventually, loopbackOutside, serveSite } from "../support/network.ts";
import { table, wordDocument, workbook } from "../support/office.ts";
import { driveStack } from "../support/project.ts";
import { BRIDGE, catalogOf, COMET, rss, source } from "../support/samples.ts";
import { COUNTRIES, statementsFor } from "../support/seeding.ts";
import { openTestDatabase, scratchFolder } from "../support/stores.ts";
import { operator, tenant } from "../support/tenants.ts";

const HOSTILE = `<img src=x onerror=alert(1)><script>alert(2)</script> "'&amp; ${"W".repeat(120)}`;
const PAGES = [
  "Overview",
  "Stories",
  "Facts",
  "Seeding",
  "Play",
  "Sources",
  "Source picker",
  "Taxonomy",
  "Queue",
  "Settings",
];

const button = (within, name) => within.getByRole("button", { name, exact: true });
const see = (within, text) => within.getByText(text).first().waitFor();
const pagesOffered = (page) => page.getByRole("navigation").getByRole("link").allInnerTexts();
const fileOf = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

async function visit(page, name) {
  await page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
  await page.getByRole("heading", { name, level: 1 }).waitFor();
}

async function choose(page, label, option) {
  await page.getByRole("combobox", { name: label, exact: true }).click();
  await page.getByRole("option", { name: option, exact: true }).click();
}

async function confirm(page, name) {
  await button(page.getByRole("dialog"), name).click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

Deno.test("the console", async (test) => {
  await using cleanups = new AsyncDisposableStack();
  const site = cleanups.use(serveSite({ "/feed": rss([]) }));
  const stack = await openStack(await openTestDatabase(), loopbackOutside());
  cleanups.defer(stack.close);
  const project = driveStack(stack);
  const url = await stack.listen(0);
  const served = await serveConsole(stack, url);
  const browser = cleanups.use(await startBrowser());

  const polled = source("polled", { name: "Polled Post", siteUrl: site.url("/"), feedUrl: site.url("/feed") });
  const idle = Array.from({ length: 1399 }, (_, place) => source(`outlet-${place}`, { ingestEnabled: false }));
  await project.sync(polled, ...idle);
  await project.publish([{ ...BRIDGE, categories: ["Kite Music"] }, { ...COMET, categories: ["space"] }]);
  // Past intake, which would have cleaned it.
  await project.sql("update articles set title = $1, publisher = $1 where url = $2", HOSTILE, COMET.url);
  await project.sql("update stories set title = $1, summary = $1 where title = $2", HOSTILE, COMET.title);

  const link = served.issueLink();
  const page = await browser.open(link);
  const step = (name, run) =>
    test.step(name, async () => {
      await run();
      assert.deepEqual(page.problems.splice(0), []);
    });

  await step("the link signs in once, and leaves the address bar", async () => {
    await see(page.getByRole("region", { name: "Needs attention" }), "Kite Music");
    await page.getByRole("region", { name: "Articles" }).locator(".recharts-bar-rectangle path").first().waitFor();
    assert.equal(page.url(), `${url}/console/#/overview`);
    assert.deepEqual(await pagesOffered(page), PAGES);
    assert.deepEqual(page.requests.filter((address) => address.includes("file-worker")), []);

    const second = await browser.open(link);
    await see(second, "This link has been used");
    await second.close();
  });

  await step("a hostile headline stays text, and a quote is marked in its context", async () => {
    await visit(page, "Stories");
    await page.getByRole("link", { name: HOSTILE }).click();
    await page.getByRole("heading", { name: HOSTILE }).waitFor();
    await see(page.locator("blockquote"), COMET.title);
    assert.equal(await page.locator("blockquote mark").innerText(), COMET.summary);
    await see(page.getByRole("region", { name: "Confidence" }), "of 30");
    assert.equal(await page.locator("main img, main script").count(), 0);
  });

  await step("the policy stops a script that did get into the page", async () => {
    await page.evaluate(() =>
      document.body.insertAdjacentHTML("beforeend", `<img hidden src="data:," onerror="alert(1)">`)
    );
    await eventually(() => page.problems.length > 0);
    assert.match(page.problems.splice(0).join(), /^(?!.*dialog).*Content Security Policy/);
  });

  await step("stories are searched and filtered from the keyboard", async () => {
    await page.getByRole("navigation").getByRole("link", { name: "Sources" }).press("Enter");
    await page.getByRole("heading", { name: "Sources" }).waitFor();
    await page.getByRole("navigation").getByRole("link", { name: "Stories" }).press("Enter");
    await see(page, BRIDGE.title);
    await page.keyboard.press("Tab");
    await page.keyboard.type("oak beams");
    await see(page, "Articles that match");
    await see(page, BRIDGE.title);
    assert.equal(await page.getByRole("article").count(), 1);

    await page.keyboard.press("Tab");
    await page.keyboard.type("Space");
    await page.getByRole("option", { name: "Space", exact: true }).waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await see(page, "No article matches");
  });

  await step("one click gives a label its suggested topic", async () => {
    await visit(page, "Taxonomy");
    await button(page.getByRole("row", { name: "Kite Music" }), "Add alias").click();
    await see(page, "Every label has found its topic");
    assert.deepEqual(await project.column("select topic from ranked_stories where title = $1", BRIDGE.title), [
      "music",
    ]);
    await page.getByRole("tree").getByText("Science", { exact: true }).click();
    await see(page.getByRole("tree"), "Space");
  });

  await step("a sync is previewed before it is applied, and all of 1,400 sources can be found", async () => {
    await visit(page, "Sources");
    await button(page, "Refresh Polled Post").click();
    await see(page.getByRole("row", { name: "Polled Post" }), "Empty");
    assert.equal(site.requests.filter(({ path }) => path === "/feed").length, 1);

    await button(page, "Sync the catalog").click();
    await page.locator("input[type=file]").setInputFiles(fileOf("catalog.json", "<opml>"));
    await button(page, "Preview").click();
    await see(page, "catalog.json is not JSON");
    const catalog = catalogOf(polled, ...idle.map((entry) => ({ ...entry, ingestEnabled: true })));
    await page.locator("input[type=file]").setInputFiles(fileOf("all.json", JSON.stringify(catalog)));
    await button(page, "Preview").click();
    await see(page, "1,399 sources to change");
    assert.equal((await project.rpc("store_status")).polledSources, 1);
    await confirm(page, "Apply");

    await see(page, "1–50 of 1,400");
    await page.getByRole("searchbox").fill("outlet-999");
    await page.getByRole("row", { name: "outlet-999" }).waitFor();
    assert.equal(await page.getByRole("row").count(), 2);
    await project.sync(polled, ...idle);
  });

  await step("a dropped file is previewed, adjusted, stored and published", async () => {
    await visit(page, "Seeding");
    const csv =
      "Town,River,Mayor,Notes\nQuillon,Ouzel,Ida Marsh,ring Bob\nDunlow,Tarn,Tom Reed,unsure\nAnsel,Skerry,Eva Holt,late\n";
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "towns.csv"));
      return transfer;
    }, csv);
    await page.getByText("Drop a file here").dispatchEvent("drop", { dataTransfer });
    await see(page, "Notes (looks private)");
    await page.locator("label", { hasText: "Mayor" }).click();
    await page.getByRole("cell", { name: "Ida Marsh" }).waitFor({ state: "hidden" });
    await choose(page, "Topic of every entry", "Geography");
    await see(page.getByRole("row", { name: "Quillon" }), "geography");
    assert.deepEqual(await project.column("select file from seed_datasets"), []);

    // The console's call to the worker is lost, so that the job can be seen under way.
    await page.route("**/functions/v1/worker", (route) => route.abort(), { times: 1 });
    await button(page, "Store as drafts").click();
    await see(page.getByRole("region", { name: "In progress" }), "towns.csv");
    await project.work();
    const seeded = async () =>
      (await statementsFor(project.anon)).filter((statement) => /Quillon|Dunlow|Ansel/.test(statement));
    await button(page, "Publish").click();
    assert.deepEqual(await seeded(), []);
    await confirm(page, "Publish");
    assert.equal((await seeded()).length, 3);
    assert.doesNotMatch((await seeded()).join(), /Marsh|Bob/);
  });

  await step("workbooks and documents are read too, and a file that is neither says why", async () => {
    const people = [["Person", "Born", "Notes"], ["Ida Marsh", 1950, "tall"], ["Tom Reed", 1961, "short"]];
    await page.locator("input[type=file]").setInputFiles(
      fileOf("book.xlsx", workbook([{ name: "Countries", rows: COUNTRIES }, { name: "People", rows: people }])),
    );
    await page.getByRole("region", { name: "Countries" }).getByRole("switch").press("Space");
    await see(page, "The mapping leaves it out");
    await page.getByText("Notes (looks private)").click();
    await page.getByRole("row", { name: /1950 tall/ }).waitFor();
    await button(page, "Cancel").click();

    await page.locator("input[type=file]").setInputFiles(
      fileOf("people.docx", wordDocument(table(people.map((row) => row.map(String))))),
    );
    await page.getByRole("row", { name: "Tom Reed" }).waitFor();
    await button(page, "Cancel").click();

    await page.locator("input[type=file]").setInputFiles(fileOf("broken.xlsx", "not a workbook"));
    await see(page, "It is corrupt");
    assert.ok(await button(page, "Store as drafts").isDisabled());
  });

  await step("a quiz is played to its end from the keyboard", async () => {
    await project.work();
    await visit(page, "Play");
    const count = Number(/of (\d+)/.exec(await page.getByText(/^Question 1 of/).innerText())[1]);
    let right = 0;
    for (let place = 1; place <= count; place++) {
      await see(page, `Question ${place} of`);
      const question = await page.getByRole("heading", { level: 2 }).textContent();
      const [answer] = await project.column(
        "select correct_answer from fact_challenge_content where question = $1",
        question,
      );
      const options = await page.getByRole("group", { name: "Answers" }).locator(".mantine-Button-label")
        .allTextContents();
      const isRight = place > 1;
      await page.keyboard.type(
        options.length > 0
          ? `${options.findIndex((option) => option === answer === isRight) + 1}`
          : `${isRight ? answer : "no idea"}\n`,
      );
      await see(page.getByRole("alert"), isRight ? /^Right$/ : `The answer is: ${answer}`);
      await page.keyboard.press("Enter");
      right += Number(isRight);
    }
    await see(page, `You got ${right} of ${count} right`);
    assert.ok(right > 0);
  });

  await step("a fact is reworded, retracted and approved again", async () => {
    await visit(page, "Facts");
    const statement = "Engineers replaced 212 beams of oak.";
    await button(page.getByRole("article").filter({ has: page.locator("mark", { hasText: "212" }) }), "Edit").click();
    await page.getByLabel("Statement").fill(statement);
    await confirm(page, "Save and approve");
    await button(page.getByRole("article").filter({ hasText: statement }), "Retract").click();
    await confirm(page, "Retract");
    assert.ok(!(await statementsFor(project.anon)).includes(statement));
    await page.getByRole("tab", { name: "Withdrawn" }).click();
    await button(page, "Approve").click();
    await see(page, "No withdrawn facts");
    assert.ok((await statementsFor(project.anon)).includes(statement));
  });

  await step("a dead letter is retried, a setting is checked and changed, and spend is drawn", async () => {
    await project.sql(
      "insert into dead_letters (kind, payload, attempts, error) select 'check_facts', '{}', 3, $1 from generate_series(1, 1001)",
      HOSTILE,
    );
    await visit(page, "Queue");
    await see(page, "1–50 of 1,001");
    await button(page, "Retry").first().click();
    await see(page, "1–50 of 1,000");
    await stack.settled();

    await visit(page, "Settings");
    const cap = page.getByLabel("model_daily_cap_usd");
    await cap.fill("plenty");
    await cap.press("Enter");
    await see(page, 'not "plenty"');
    await cap.fill("2");
    await cap.press("Enter");
    await see(page, "model_daily_cap_usd is now");
    await visit(page, "Overview");
    await see(page, "of today's $2.00 cap");
    await see(page, "1,000 dead letters");
    await see(page.getByRole("region", { name: "Queue depth" }), "Check facts");
  });

  await step("a page that cannot load says so, and can be tried again", async () => {
    await page.route(
      "**/rpc/review_facts",
      (route) => route.fulfill({ status: 500, json: { message: "Out of order" } }),
      { times: 1 },
    );
    await visit(page, "Facts");
    await see(page, "Out of order");
    await button(page, "Try again").click();
    await page.getByRole("article").first().waitFor();
  });

  await step("a reload that fails keeps what is being typed, and a mistyped address finds no story", async () => {
    await button(page, "Edit").first().click();
    await page.getByLabel("Statement").fill("Half a thought");
    await page.route("**/rpc/review_facts", (route) => route.fulfill({ status: 500, json: { message: "Down" } }));
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    await see(page, "This could not be loaded");
    assert.equal(await page.getByLabel("Statement").inputValue(), "Half a thought");
    await page.unroute("**/rpc/review_facts");

    await page.evaluate(() => void (location.hash = "#/stories/nonesuch"));
    await see(page, "No such story");
  });

  await step("every page fits a phone, and the colours can be changed", async () => {
    await page.evaluate(() => sessionStorage.clear());
    await page.setViewportSize({ width: 360, height: 740 });
    for (const name of PAGES) {
      await button(page, "Menu").click();
      await visit(page, name);
      await page.waitForFunction(() => !document.querySelector("[aria-label=Loading]"));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
    }
    await button(page, "Use dark colours").click();
    await page.locator("html[data-mantine-color-scheme=dark]").waitFor();
    assert.deepEqual(page.requests.filter((address) => !address.startsWith(url)), []);
  });

  await step("after a restart the old session is worth nothing, and the new link works in the same tab", async () => {
    await page.goto("about:blank");
    await page.goto((await serveConsole(stack, url)).issueLink());
    await page.getByRole("heading", { name: "Overview" }).waitFor();
    const restarted = await serveConsole(stack, url);
    await page.reload();
    await page.getByRole("heading", { name: "Sign in" }).waitFor();
    await page.evaluate((link) => void location.assign(link), restarted.issueLink());
    await page.getByRole("heading", { name: "Overview" }).waitFor();
    await page.goto("about:blank");
  });

  // From here on, the console is built by the command and served from a folder of another origin.
  const folder = cleanups.use(scratchFolder());
  await factloomJson(["console", "build", folder.path, "--url", url, "--key", stack.keys.publishableKey]);
  for (const name of readdirSync(folder.path)) {
    const bytes = readFileSync(join(folder.path, name));
    assert.ok(!bytes.includes(stack.keys.secretKey));
    site.pages[`/admin/${name.replace("index.html", "")}`] = () =>
      new Response(bytes, { headers: { "content-type": getMimeType(name) } });
  }
  const hosted = await browser.open(site.url("/admin/#/settings"));
  async function signIn({ email }, password = "long enough") {
    await hosted.getByLabel("E-mail").fill(email);
    await hosted.getByLabel("Password").first().fill(password);
    await hosted.keyboard.press("Enter");
  }
  async function signOut() {
    await hosted.getByRole("button", { name: "Account" }).click();
    await hosted.getByRole("menuitem", { name: "Sign out" }).click();
    await hosted.getByRole("heading", { name: "Sign in" }).waitFor();
  }

  await test.step("a tenant signs in, picks sources, and sees only its own", async () => {
    const [mine, other] = [await tenant(project), await tenant(project)];
    await project.publish([{ ...BRIDGE, title: "Our own memo", url: "https://a.example/" }], {
      source: "ours",
      workspace: mine.workspace,
    });
    await project.publish([{ ...COMET, title: "Their memo", url: "https://b.example/" }], {
      source: "theirs",
      workspace: other.workspace,
    });
    await signIn(mine, "wrong password");
    await see(hosted, "Invalid login credentials");
    await signIn(mine);
    await see(hosted, "Our own memo");
    assert.deepEqual(await pagesOffered(hosted), ["Stories", "Sources", "Source picker"]);
    assert.equal(await hosted.getByRole("article").count(), 1);
    await hosted.getByRole("link", { name: "Our own memo" }).click();
    await see(hosted.locator("blockquote", { has: hosted.locator("mark", { hasText: "212" }) }), "14 months");
    assert.equal(await button(hosted, "Retract").count(), 0);

    await visit(hosted, "Source picker");
    await see(hosted, "1–10 of 1,400");
    await hosted.getByRole("searchbox").fill("polled post");
    await button(hosted, "Follow Polled Post").click();
    await see(hosted, "Following");
    await button(hosted, "Add a source").click();
    await hosted.getByLabel("Address").fill("https://club.example/feed");
    await hosted.getByLabel("Name", { exact: true }).fill("Club News");
    await confirm(hosted, "Add");
    await button(hosted, "Remove Club News").waitFor();
    const names = async () =>
      (await mine.sources.listHealth({ workspace: mine.workspace })).sources.map(({ name }) => name).sort();
    assert.deepEqual(await names(), ["Club News", "Polled Post", "ours"]);
    await button(hosted, "Remove Club News").click();
    await confirm(hosted, "Remove and erase");
    assert.deepEqual(await names(), ["Polled Post", "ours"]);
    await signOut();
  });

  await test.step("each role is offered only what it may do", async () => {
    await signIn(await operator(project, "editor"));
    await visit(hosted, "Settings");
    assert.deepEqual(await pagesOffered(hosted), PAGES.filter((name) => name !== "Source picker"));
    assert.ok(await hosted.getByLabel("model_daily_cap_usd").isDisabled());
    await visit(hosted, "Queue");
    await see(hosted, "1–50 of 1,000");
    assert.equal(await hosted.getByRole("button", { name: "Retry" }).count(), 0);
    await visit(hosted, "Seeding");
    await button(hosted, "Roll back").click();
    await see(hosted, "removes 3 facts (3 published)");
    await confirm(hosted, "Roll back");
    await see(hosted, "Rolled back");
    await signOut();

    await signIn(await operator(project, "ops"));
    await visit(hosted, "Source picker");
    assert.deepEqual(await pagesOffered(hosted), PAGES.filter((name) => !["Facts", "Seeding"].includes(name)));
    await button(hosted, "New workspace").click();
    await hosted.getByRole("textbox", { name: "Name" }).fill("Zoo desk");
    await confirm(hosted, "Create");
    await see(hosted, "Zoo desk reads the stories");
    await signOut();

    await signIn(await operator(project, undefined));
    await see(hosted, "This account has no access yet");
    assert.deepEqual(hosted.problems, []);
  });
});
