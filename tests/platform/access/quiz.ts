import { each, OWNER } from "../../support/rights.ts";

export const RELATIONS = {};

export const FUNCTIONS = each("private.sensitive_topics private.read_day private.without_lead", OWNER);
