import { ANYONE, each, OWNER, readers, SERVICE, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.topic_categories", readers(WRITE)),
};

export const FUNCTIONS = {
  ...each("private.category_key public.get_active_topic_categories", ANYONE),
  ...each("private.deactivate_subcategories", OWNER),
  ...each("private.topic_with_descendants", SERVICE),
};
