import { each, OWNER, READ, SERVICE, serviceOnly, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.lanes private.unplaced_articles private.lane_terms private.story_profiles", serviceOnly(WRITE)),
  ...each("private.waiting_lanes", serviceOnly(READ)),
};

export const FUNCTIONS = {
  ...each("private.forget_lane private.prune_clustering_state", OWNER),
  ...each(
    `private.lane_of public.claim_unplaced_articles public.read_lane_terms public.read_story_profiles
     public.place_articles`,
    SERVICE,
  ),
};
