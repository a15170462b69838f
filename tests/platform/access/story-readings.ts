import { each, OWNER, SERVICE, serviceOnly, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.story_readings", serviceOnly(WRITE)),
};

export const FUNCTIONS = {
  ...each("private.want_recent_readings", OWNER),
  ...each("private.queue_best_stories private.want_readings public.read_story public.commit_story_reading", SERVICE),
};
