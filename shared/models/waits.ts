const TRIED_AGAIN = "It is tried again by itself.";
const raise = (setting: string) => `Work resumes at 00:00 UTC, or as soon as you raise ${setting}.`;

/**
 * Why model work waits. None of these is a job's own fault, so none costs an attempt.
 *
 * `stops` says what else would meet the same wait: the rest of this run, every job of this kind, or every job that
 * spends the same owner's money.
 */
export const WAITS = {
  out_of_time: { stops: "run", cause: "The worker has too little time left.", remedy: TRIED_AGAIN },
  calls_under_way: { stops: "run", cause: "Calls under way hold the rest of the cap.", remedy: TRIED_AGAIN },
  models_off: {
    stops: "run",
    cause: "Models are off, since no daily cap is set.",
    remedy: "To allow $1 a day: factloom config set model_daily_cap_usd 1",
  },

  task_off: {
    stops: "kind",
    cause: "The task is off.",
    remedy: "Give it a tier: see model_tier_* in factloom config.",
  },
  unknown_kind: { stops: "kind", cause: "The worker is older than the database.", remedy: "Run: factloom deploy" },
  no_price: {
    stops: "kind",
    cause: "The model has no known price.",
    remedy: "Choose one of `factloom spend models`, or set its price, 0 for a local one: factloom spend price --help",
  },
  no_key: {
    stops: "kind",
    cause: "The model's provider has no key.",
    remedy: "Set its variable, such as OPENAI_API_KEY. On a hosted project, then deploy again.",
  },
  no_address: {
    stops: "kind",
    cause: "The model's provider has no http or https address.",
    remedy: "Set its variable, such as LOCAL_MODEL_BASE_URL=http://localhost:11434/v1.",
  },
  rate_limited: {
    stops: "kind",
    cause: "The provider says that calls come too fast.",
    remedy: `${TRIED_AGAIN} If it is frequent, lower model_tokens_per_minute or model_requests_per_minute.`,
  },
  outage: { stops: "kind", cause: "The provider fails, or cannot be reached.", remedy: TRIED_AGAIN },
  timeout: {
    stops: "kind",
    cause: "The model did not answer in time.",
    remedy: `${TRIED_AGAIN} If it is frequent, raise model_timeout_seconds or choose a faster model.`,
  },
  quota_spent: {
    stops: "kind",
    cause: "The provider says that the account's money or quota is spent.",
    remedy: "Add credit, or raise the limit there. Work resumes within 15 minutes, or at once after: factloom doctor",
  },
  bad_key: {
    stops: "kind",
    cause: "The provider refuses the key.",
    remedy: "Replace it. On a hosted project, then deploy again.",
  },
  unknown_model: {
    stops: "kind",
    cause: "The provider does not know the model, which may have been shut down.",
    remedy: "Set model_fast, model_standard and model_strong to models that it serves.",
  },
  bad_parameter: {
    stops: "kind",
    cause: "The model refuses a parameter of the request.",
    remedy: "Check its provider and reasoning effort: factloom spend models",
  },

  daily_cap: { stops: "owner", cause: "Today's cap is reached.", remedy: raise("model_daily_cap_usd") },
  news_share: {
    stops: "owner",
    cause: "News has used its share of today's cap.",
    remedy: raise("model_daily_cap_usd or model_news_share_percent"),
  },
  seed_share: {
    stops: "owner",
    cause: "Seeding has used its share of today's cap.",
    remedy: raise("model_daily_cap_usd or model_seed_share_percent"),
  },
  workspace_share: {
    stops: "owner",
    cause: "A workspace, or the shared work, has used its part of today's cap.",
    remedy: raise("model_daily_cap_usd"),
  },
  seed_budget: { stops: "owner", cause: "A run of seeding has used its budget.", remedy: "Raise its budget to go on." },
} as const;

export type WaitReason = keyof typeof WAITS;

export const WAIT_REASONS = Object.keys(WAITS) as WaitReason[];

export class ModelWait extends Error {
  override name = "ModelWait";

  constructor(readonly reason: WaitReason, readonly ms = 0, detail?: string) {
    super(detail ? `${WAITS[reason].cause.slice(0, -1)} (${detail}).` : WAITS[reason].cause);
  }
}
