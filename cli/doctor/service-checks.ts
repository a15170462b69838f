import type { Services } from "../../shared/platform/services.ts";
import { failed, type Finding, noted, ok } from "./check.ts";

export function checkUpstash({ upstash }: Services): Finding {
  const remedy = "Set UPSTASH_REDIS_REST_URL and UPSTASH_REDIS_REST_TOKEN from the Upstash console, then deploy again.";
  return {
    not_set: noted("Not set up, and not required: anything that it would share is kept per process."),
    half_set: failed("Only one of its URL and its token is set.", remedy),
    failing: failed("It does not answer, or refuses the token.", remedy),
    working: ok("It answers."),
  }[upstash];
}
