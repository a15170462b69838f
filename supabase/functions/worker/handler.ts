import { extractFacts } from "../../../shared/facts/extract-facts.ts";
import { readWantedPages } from "../../../shared/ingest/pages/read-wanted-pages.ts";
import { defineFunction } from "../../../shared/platform/edge-function.ts";
import { takeTurns } from "../../../shared/platform/steps.ts";
import { placeArticles } from "../../../shared/stories/place-articles.ts";

export const createHandler = defineFunction({
  name: "worker",
  run: (platform) => takeTurns(platform, [placeArticles, readWantedPages, extractFacts]),
  wakes: ["worker"],
});
