import { z } from "zod";
import type { SecretName } from "../../platform/secrets.ts";

export interface Query {
  /** One of the provider's own slugs. */
  category: string;
  country: string;
  language: string;
}

export interface ProviderItem {
  url: string;
  title: string;
  /** Either may be cut off. */
  description: string;
  content?: string;
  publishedAt: string;
  language?: string;
}

export type Refusal = "bad_key" | "quota_spent" | "rate_limited";

/** All that differs between the news APIs. Each is a row of news_providers, under this name. */
export interface Provider {
  name: string;
  keySecret: SecretName;
  baseUrlSecret: SecretName;
  baseUrl: string;
  secondsBetweenRequests: number;
  request(
    query: Query,
    key: string,
  ): { path: string; parameters: Record<string, string>; headers?: Record<string, string> };
  /** A successful answer. An item that is no article is null, and costs only itself. */
  answerSchema: z.ZodType<(ProviderItem | null)[]>;
  /** What an error means, if it is more than a passing failure. */
  refusalOf(status: number, body: unknown): Refusal | undefined;
}

/** Any of these fields can be null or missing. */
export const text = z.string().catch("");
