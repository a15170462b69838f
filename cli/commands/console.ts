import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "@commander-js/extra-typings";
import { z } from "zod";
import { announcedAddress } from "../../local/store-folder.ts";
import { FactloomError, messageOf } from "../../shared/platform/errors.ts";
import { isPublicKey } from "../../shared/platform/public-key.ts";
import { httpUrl } from "../../shared/text/links.ts";
import { defaultStore } from "../default-store.ts";
import { command } from "../options.ts";
import { counted, printResult } from "../output.ts";

const build = command("build", "write the console's files, for any static host")
  .argument("<folder>", "a new or empty folder")
  .requiredOption("--url <url>", "the project's address, such as https://abc.supabase.co")
  .requiredOption("--key <key>", "its publishable key")
  .action(async (folder, { url, key, ...options }) => {
    const project = { url: projectUrl(url), publishableKey: publishableKey(key), isLocal: false };
    const { buildConsole } = await import("../../local/console/build.ts");
    const files = await buildConsole(project);
    try {
      if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty.");
      mkdirSync(folder, { recursive: true });
      for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
    } catch (error) {
      throw new FactloomError("bad_file", `Cannot write to ${folder}: ${messageOf(error)}`);
    }
    printResult(options, { folder, files: files.size }, () => `Wrote ${counted(files.size, "file")} to ${folder}.`);
  });

const link = command("link", "print a new link that signs you in to the console that start serves")
  .option("--data <dir>", "the store that start was given")
  .action(async ({ data = defaultStore({ bringsOwnData: false }), ...options }) => {
    const address = announcedAddress(data);
    const response = address &&
      await fetch(`${address.url}/console/links`, { method: "POST", headers: { apikey: address.secretKey } })
        .catch(() => null);
    if (!response?.ok) throw new FactloomError("not_running", `Nothing serves ${data}. Run: factloom start`);
    printResult(options, z.object({ link: z.string() }).parse(await response.json()), ({ link }) => link);
  });

function projectUrl(text: string): string {
  const url = httpUrl(text);
  // The host goes into the page's security policy as it is.
  if (url && url.href === `${url.origin}/` && /^[\w.:[\]-]+$/.test(url.host)) return url.origin;
  throw new FactloomError("bad_option", "--url takes the project's address alone, such as https://abc.supabase.co.");
}

/** Takes only what is known to be public, and never repeats what it refuses. */
function publishableKey(key: string): string {
  if (isPublicKey(key)) return key;
  throw new FactloomError(
    "bad_option",
    "--key takes the publishable key (sb_publishable_…). Anyone can read these files, so a secret key is refused.",
  );
}

export const consoleCommand = new Command("console").description("sign in to the console, or build it for a host")
  .addCommand(link).addCommand(build);
