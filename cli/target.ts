import { setTimeout as sleep } from "node:timers/promises";
import type { Stack } from "../local/stack.ts";
import { announcedAddress, type HeldStore, type ServerAddress, tryToHold } from "../local/store-folder.ts";
import { connect, type Db } from "../shared/platform/database.ts";
import { FactloomError } from "../shared/platform/errors.ts";
import { realOutside } from "../shared/platform/guarded-fetch.ts";
import { defaultStore } from "./default-store.ts";
import { onInterrupt } from "./interrupt.ts";
import { note } from "./output.ts";

const STORE_RETRY_MS = 200;

export interface TargetOptions {
  data?: string;
  dbUrl?: string;
  remote?: boolean;
}

/** A Factloom project, reached the same way whether it is in this process, in another, or hosted. */
export interface Target {
  name: string;
  url: string;
  secretKey: string;
  fetch: typeof fetch;
  db: Db;
  /** Set when this process runs the project. */
  stack?: Stack;
  /** Set when this process holds an embedded store. */
  store?: HeldStore;
  /** Run on closing, last first. */
  cleanups: AsyncDisposableStack;
}

/** What a command does to its target. A command that brings in a user's own data never defaults to the sample. */
export type Use = "reads" | "writes" | "brings own data";

/** Opens the target, and closes it cleanly however the command ends, Ctrl-C included. */
export async function withTarget<Result>(
  options: TargetOptions,
  use: Use,
  action: (target: Target) => Promise<Result>,
): Promise<Result> {
  const target = await openTarget(options, use);
  if (use !== "reads") note(`Using ${target.name}`);

  let closing: Promise<void> | undefined;
  const close = () => closing ??= target.cleanups.disposeAsync();
  const interrupted = onInterrupt(close);
  try {
    return await action(target);
  } finally {
    await close();
    await interrupted();
  }
}

async function openTarget({ data, dbUrl, remote }: TargetOptions, use: Use): Promise<Target> {
  if (remote) return reach(remoteAddress());
  if (dbUrl) return openPostgres(dbUrl);

  const folder = data ?? defaultStore({ bringsOwnData: use === "brings own data" });
  for (let tries = 0;; tries++) {
    const store = tryToHold(folder);
    if (store) return openEmbedded(folder, store);
    const address = announcedAddress(folder);
    if (address) return reach(address, `${folder}, served at ${address.url}`);
    if (tries === 5) note(`Waiting for another command to finish with ${folder}…`);
    await sleep(STORE_RETRY_MS);
  }
}

function remoteAddress(): ServerAddress {
  const [url = "", secretKey] = [Deno.env.get("SUPABASE_URL"), Deno.env.get("SUPABASE_SECRET_KEY")];
  if (/^https?:\/\//.test(url) && URL.canParse(url) && secretKey) return { url: url.replace(/\/+$/, ""), secretKey };
  throw new FactloomError("bad_target", "--remote needs SUPABASE_URL (https://…) and SUPABASE_SECRET_KEY to be set.");
}

export function reach({ url, secretKey }: ServerAddress, name = url, fetch = globalThis.fetch): Target {
  return { name, url, secretKey, fetch, db: connect(url, secretKey, fetch), cleanups: new AsyncDisposableStack() };
}

function reachStack(stack: Stack, name: string): Target {
  return { ...reach({ url: stack.innerUrl, secretKey: stack.keys.secretKey }, name, stack.fetch), stack };
}

// The stack takes a while to load, so only a command that runs one imports it.

async function openPostgres(url: string): Promise<Target> {
  const [{ openStack }, { describePostgres, openPostgresDatabase }] = await Promise.all([
    import("../local/stack.ts"),
    import("../local/postgres-database.ts"),
  ]);
  const outside = realOutside();
  const stack = await openStack(await openPostgresDatabase(url), outside);
  const target = reachStack(stack, describePostgres(url));
  target.cleanups.defer(stack.close);
  return target;
}

async function openEmbedded(folder: string, store: HeldStore): Promise<Target> {
  const [{ openStack }, { openEmbeddedDatabase }] = await Promise.all([
    import("../local/stack.ts"),
    import("../local/embedded-database.ts"),
  ]);
  const outside = realOutside();
  const stack = await store.openDatabase(async (path) => openStack(await openEmbeddedDatabase(path), outside));
  const target = { ...reachStack(stack, folder), store };
  target.cleanups.defer(store.release);
  target.cleanups.defer(stack.close);
  return target;
}
