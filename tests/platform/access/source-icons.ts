import { each, OWNER, READ, SERVICE, serviceOnly } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.icon_searches", serviceOnly("select insert update")),
  ...each("private.wanted_icons", serviceOnly(READ)),
};

export const FUNCTIONS = {
  ...each("private.wake_icons", OWNER),
  ...each("public.claim_icon_searches public.record_icon_searches", SERVICE),
};
