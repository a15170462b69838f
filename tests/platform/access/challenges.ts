import {
  ANYONE,
  each,
  operators,
  OWNER,
  OWNER_ONLY,
  READ,
  SERVICE,
  serviceOnly,
  SIGNED_IN,
  WRITE,
} from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.fact_challenge_content", operators(WRITE)),
  ...each(
    "private.replaced_challenges private.quiz_pool private.column_surveys private.shared_values private.facts_awaiting_model",
    serviceOnly(WRITE),
  ),
  ...each("private.challenge_sources", serviceOnly(READ)),
  ...each("private.playable_challenges private.challenge_cards", OWNER_ONLY),
};

export const FUNCTIONS = {
  ...each(
    `private.challenge_new_facts private.follow_changed_facts private.drop_challenges private.move_in_quiz_pool
     private.survey_after_upload private.deal_quiz private.answer_words private.answer_roots private.read_amount
     private.is_same_answer private.is_right_answer private.caller_is_trusted private.challenge_to_reveal
     private.offer_recent_facts_to_model`,
    OWNER,
  ),
  ...each(
    `private.challenge_styles private.queue_challenges private.version_of_fact private.recently_dealt
     private.current_results private.store_challenges private.value_key private.is_shared_value private.latest_upload
     private.survey_column private.remake_spoiled_challenges public.read_for_challenges public.commit_rule_challenges
     private.facts_per_challenge_call private.offer_facts_to_model public.take_facts_for_challenges
     public.commit_model_challenges`,
    SERVICE,
  ),
  ...each("private.list_challenges public.list_challenges", SIGNED_IN),
  ...each(
    `private.get_quiz private.grade_answer private.get_challenge_chain
     public.get_quiz public.grade_answer public.get_challenge_chain`,
    ANYONE,
  ),
};
