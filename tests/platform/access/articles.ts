import { each, OWNER, READ, readers, SERVICE, serviceOnly, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.articles", readers(WRITE)),
  ...each("public.article_texts", serviceOnly("select insert delete")),
  ...each("private.later_carriers public.publisher_overrides", serviceOnly(WRITE)),
  ...each("public.article_sources private.article_tombstones", serviceOnly(READ)),
};

export const FUNCTIONS = {
  ...each("private.searchable", SERVICE),
  ...each("private.leave_tombstones", OWNER),
};
