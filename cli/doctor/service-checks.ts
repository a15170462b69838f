import type { Tables } from "../../shared/platform/database.types.ts";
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

export function checkNewsKeys({ secrets }: Services, providers: Tables<"news_providers">[]): Finding {
  const variableOf = (name: string) => `${name.toUpperCase()}_API_KEY`;
  const keyed = providers.filter(({ name }) => secrets.includes(variableOf(name)));
  if (keyed.length === 0) return noted("No news API has a key. Feeds need none.");

  const refused = keyed.find(({ status }) => status === "bad_key");
  if (refused) return failed(`${refused.name} refuses its key.`, `Set ${variableOf(refused.name)}, then deploy again.`);
  const states = keyed.map(({ name, message, last_request_at }) =>
    `${name}: ${message ?? (last_request_at ? "Working." : "Not asked yet.")}`
  );
  return (keyed.some(({ message }) => message) ? noted : ok)(states.join(" "));
}
