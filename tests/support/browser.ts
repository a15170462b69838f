import fs, { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  // Icons and links name outside hosts, and none may be reached.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

function findChromium() {
  const path = Deno.env.get("TEST_CHROMIUM") ??
    Deno.env.get("PATH").split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  if (!path) throw new Error("Put chromium on the PATH, or name a browser in TEST_CHROMIUM.");
  return path;
}

/** As it loads, Playwright looks in /proc for signs of WSL. Tests may not read there, so it is told that there are none. */
async function loadPlaywright() {
  const exists = fs.existsSync;
  fs.existsSync = (path) => !`${path}`.startsWith("/proc/") && exists(path);
  return await import("playwright-core").finally(() => fs.existsSync = exists);
}

export async function startBrowser() {
  const { chromium } = await loadPlaywright();
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  return {
    /** A tab with storage of its own. `problems` has its uncaught errors, dialogs and breaches of the security policy. */
    async open(url, options) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        reducedMotion: "reduce",
        ...options,
      });
      const page = Object.assign(await context.newPage(), { problems: [], requests: [] });
      page.on("pageerror", ({ message }) => page.problems.push(message));
      page.on("dialog", (dialog) => (page.problems.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && page.problems.push(line.text()));
      page.on("request", (request) => page.requests.push(request.url()));
      page.setDefaultTimeout(60_000);
      await page.goto(url);
      return page;
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
