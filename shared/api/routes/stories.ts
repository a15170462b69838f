import { z } from "zod";
import { articleFilterSchema, changeFilterSchema, createReader, storyFilterSchema } from "../../reading/reader.ts";
import { articleCardSchema, changeSchema, storySchema, wholeStorySchema } from "../../reading/shapes.ts";
import { route } from "../route.ts";
import { idParams, pageOf } from "../shapes.ts";

export const STORY_ROUTES = [
  route({
    endpoint: "GET /stories",
    summary: "Stories, the most trusted first",
    audience: "readers",
    query: storyFilterSchema,
    reply: pageOf({ stories: z.array(storySchema) }),
    run: ({ db, query }) => createReader(db).listStories(query),
  }),
  route({
    endpoint: "GET /stories/:id",
    summary: "A story with its articles and facts",
    audience: "readers",
    params: idParams,
    reply: wholeStorySchema,
    run: ({ db, params }) => createReader(db).getStory(params.id),
  }),
  route({
    endpoint: "GET /search",
    summary: "The articles whose headline or snippet matches, the latest stored first",
    audience: "readers",
    query: articleFilterSchema.extend({ query: z.string().describe('Words, "a phrase", or, and -word.') }),
    reply: pageOf({ articles: z.array(articleCardSchema) }),
    run: ({ db, query: { query, ...filter } }) => createReader(db).searchArticles(query, filter),
  }),
  route({
    endpoint: "GET /changes",
    summary: "What has happened to stories and facts since the cursor",
    audience: "readers",
    query: changeFilterSchema,
    reply: z.object({ changes: z.array(changeSchema), cursor: z.string(), hasMore: z.boolean() }),
    // A caller who has caught up asks with the same cursor again.
    isNeverCached: true,
    run: ({ db, query }) => createReader(db).getChanges(query),
  }),
];
