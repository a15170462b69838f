import { createReader, storyFilterSchema } from "../../reading/reader.ts";
import { cleanLine } from "../../text/plain-text.ts";
import { route } from "../route.ts";

const FORMATS = [
  { file: "stories.rss", name: "RSS", mediaType: "application/rss+xml", writer: "writeRss" },
  { file: "stories.json", name: "JSON Feed", mediaType: "application/feed+json", writer: "writeJsonFeed" },
] as const;

const STORIES_IN_A_FEED = 50;

export const FEED_ROUTES = FORMATS.map(({ file, name, mediaType, writer }) =>
  route({
    endpoint: `GET /feeds/${file}`,
    summary: `The most trusted stories as ${name}`,
    audience: "readers",
    query: storyFilterSchema.pick({ topic: true, language: true, source: true, workspace: true, limit: true }),
    mediaType,
    async run({ db, query, request }) {
      const [{ stories }, writers] = await Promise.all([
        createReader(db).listStories({ limit: STORIES_IN_A_FEED, ...query }),
        import("../story-feeds.ts"),
      ]);
      const title = query.topic ? `Factloom: ${cleanLine(query.topic)}` : "Factloom";
      const feed = writers[writer]({ title, link: new URL(request.url).origin }, stories);
      return new Response(feed, { headers: { "content-type": `${mediaType}; charset=utf-8` } });
    },
  })
);
