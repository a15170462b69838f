import type { SecretName } from "../platform/secrets.ts";

/** How one provider's Chat Completions endpoint differs from the others. */
export interface Provider {
  keyVariable: SecretName;
  urlVariable: SecretName;
  /** A provider with none is the operator's own server, which needs an address and may need no key. */
  defaultUrl?: string;
  outputCapParameter: "max_completion_tokens" | "max_tokens";
  /** If it may not, the prompt describes the answer's shape as well. */
  enforcesSchema: boolean;
}

export const PROVIDER_NAMES = ["openai", "gemini", "anthropic", "local"] as const;

type ProviderName = typeof PROVIDER_NAMES[number];

export const PROVIDERS: Record<ProviderName, Provider> = {
  openai: {
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    defaultUrl: "https://api.openai.com/v1",
    outputCapParameter: "max_completion_tokens",
    enforcesSchema: true,
  },
  gemini: {
    keyVariable: "GEMINI_API_KEY",
    urlVariable: "GEMINI_BASE_URL",
    defaultUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    outputCapParameter: "max_completion_tokens",
    enforcesSchema: false,
  },
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    defaultUrl: "https://api.anthropic.com/v1",
    outputCapParameter: "max_completion_tokens",
    enforcesSchema: false,
  },
  local: {
    keyVariable: "LOCAL_MODEL_API_KEY",
    urlVariable: "LOCAL_MODEL_BASE_URL",
    outputCapParameter: "max_tokens",
    enforcesSchema: false,
  },
};

/** Whether these variables, which are set, open any provider. */
export function opensAProvider(variables: string[]): boolean {
  return Object.values(PROVIDERS).some(({ keyVariable, urlVariable, defaultUrl }) =>
    variables.includes(defaultUrl ? keyVariable : urlVariable)
  );
}
