import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { readFeed } from "../../shared/ingest/read-feed.ts";
import { FETCH_LIMITS } from "../../shared/platform/guarded-fetch.ts";
import { httpUrl } from "../../shared/text/links.ts";
import { readFileOrUrl } from "../input.ts";
import { command } from "../options.ts";
import { counted, firstFew, printResult } from "../output.ts";

function baseUrl(text: string): string {
  if (httpUrl(text)) return text;
  throw new InvalidArgumentError("Give an http or https URL.");
}

const read = command("read", "show a feed as ingest would read it, with no database")
  .argument("<feed>", "a file or a URL")
  .option("--base <url>", "the address that relative links start from", baseUrl)
  .action(async (place, options) => {
    const { bytes, url, contentType } = await readFileOrUrl(place, FETCH_LIMITS.maxBytes);
    printResult(
      options,
      readFeed(bytes, { url: options.base ?? url, contentType }),
      ({ format, title, items, skipped }) => [
        `${title || "(no title)"}: ${format}, ${counted(items.length, "item")}`,
        ...items.flatMap((item) => ["", item.title, `  ${item.publishedAt ?? "no date"}  ${item.url ?? "no link"}`]),
        ...firstFew(skipped.map(({ position, reason }) => `skipped item ${position}: ${reason}`)),
      ],
    );
  });

export const feedCommand = new Command("feed").description("look at a feed").addCommand(read);
