import { ANYONE, each, operators, OWNER, readers, SERVICE, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.topic_category_aliases", readers(WRITE)),
  ...each("public.unmapped_category_log", operators(WRITE)),
};

export const FUNCTIONS = {
  ...each("private.match_topic_category private.file_under_topics", SERVICE),
  ...each("private.log_unmapped_category", OWNER),
  ...each("private.resolve_topic_category public.resolve_topic_category public.get_provider_categories", ANYONE),
};
