import { each, OWNER, READ, readers, SERVICE, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.stories public.story_articles", readers(WRITE)),
  ...each("public.ranked_stories", readers(READ)),
};

export const FUNCTIONS = {
  ...each("private.headline_agreement private.lock_stories private.refresh_stories", SERVICE),
  ...each("private.refresh_stories_after_loss", OWNER),
};
