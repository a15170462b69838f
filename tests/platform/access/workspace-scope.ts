import { each, OWNER, READ, serviceOnly } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.workspace_sources private.workspace_stories", serviceOnly(READ)),
};

export const FUNCTIONS = {
  ...each("private.follow_own_source private.give_way_to_catalog private.count_selections", OWNER),
};
