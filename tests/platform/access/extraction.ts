import { each, SERVICE, serviceOnly, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.wanted_pages", serviceOnly(WRITE)),
};

export const FUNCTIONS = {
  ...each(
    `private.queue_extraction private.want_pages private.articles_changed public.read_for_extraction
     private.hold_stories_of private.is_whole_sentences private.store_quoted_claims public.commit_extracted_facts`,
    SERVICE,
  ),
};
