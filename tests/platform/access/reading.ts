import { ANYONE, each, OWNER, OWNER_ONLY, SERVICE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.story_cards private.article_cards", OWNER_ONLY),
};

export const FUNCTIONS = {
  ...each(
    `private.page_size private.read_cursor private.primary_language
     private.word_query private.last_article_id`,
    OWNER,
  ),
  ...each("private.topic_filter", SERVICE),
  ...each(
    `private.list_stories public.list_stories private.get_story public.get_story private.search_articles
     public.search_articles`,
    ANYONE,
  ),
};
