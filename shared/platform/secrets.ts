/** The variables that open outside services. `deploy` passes on those that are set. */
export const SECRET_NAMES = [
  "NEWSAPI_API_KEY",
  "NEWSAPI_BASE_URL",
  "GNEWS_API_KEY",
  "GNEWS_BASE_URL",
  "THENEWSAPI_API_KEY",
  "THENEWSAPI_BASE_URL",
  "OPENAI_API_KEY",
  "OPENAI_BASE_URL",
  "GEMINI_API_KEY",
  "GEMINI_BASE_URL",
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_BASE_URL",
  "LOCAL_MODEL_API_KEY",
  "LOCAL_MODEL_BASE_URL",
  "UPSTASH_REDIS_REST_URL",
  "UPSTASH_REDIS_REST_TOKEN",
] as const;

export type SecretName = typeof SECRET_NAMES[number];
export type Secrets = Partial<Record<SecretName, string>>;

export function readSecrets(): Secrets {
  return Object.fromEntries(
    SECRET_NAMES.map((name) => [name, Deno.env.get(name)?.trim()]).filter(([, value]) => value),
  );
}
