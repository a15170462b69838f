import { each, operators, OWNER, READ, SERVICE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.story_syntheses public.synthesis_outcomes public.synthesis_pass_rate", operators(READ)),
};

export const FUNCTIONS = {
  ...each(
    `private.want_syntheses private.take_story_to_synthesise private.commit_synthesis private.commit_synthesis_checks
     public.take_story_to_synthesise public.commit_synthesis public.commit_synthesis_checks`,
    SERVICE,
  ),
  ...each(
    `private.want_recent_syntheses private.restore_extractive_summaries private.drop_syntheses_citing
     private.drop_syntheses_after_edit private.drop_syntheses_after_loss private.forget_stale_syntheses
     private.story_of_job private.articles_cited private.conclude_synthesis private.count_syntheses`,
    OWNER,
  ),
};
