import type { FactSchema } from "./fact-schema.ts";
import { type Fields, fitFields } from "./fields.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { checkForPublishing } from "./grounding/check-grounding.ts";

const MAX_STATEMENT_LENGTH = 1000;

export interface Claim {
  statement: string;
  language: string;
  /** A quote, a cell put as a sentence, or the facts that it follows from. Null leaves it to a model alone. */
  evidence: string | null;
  subject?: string | null;
  fields?: Fields;
  /** What the fields must follow. A file's cells have none. */
  schema?: FactSchema;
  /** A reason to reject it that its maker has already found. */
  flaw?: string;
}

/** Named as in the SQL type private.claim, which private.store_facts() takes. */
export type Judgement = {
  statement: string;
  subject: string | null;
  fields: Fields;
  fingerprint: string;
  status: "validated" | "pending" | "rejected";
  status_reason: string;
  validation_method: "schema" | "verbatim" | "grounding" | null;
  /** Only of a pending claim, for the model that is to judge it. */
  evidence: string | null;
};

type Ruling = Pick<Judgement, "status" | "status_reason" | "validation_method">;

/** All that rules can say of a claim: its schema, then its grounding. Storing it finds duplicates and asks a model. */
export function judgeClaim(claim: Claim): Judgement {
  const { statement, language, evidence, subject = null, fields = {}, schema } = claim;
  const fitted = schema ? fitFields(fields, schema, statement, language) : fields;
  const flaw = flawIn(statement) ?? claim.flaw ?? (typeof fitted === "string" ? fitted : undefined);
  const ruling: Ruling = flaw
    ? { status: "rejected", status_reason: flaw, validation_method: "schema" }
    : ground(statement, evidence, language);

  return {
    statement: statement.slice(0, MAX_STATEMENT_LENGTH).toWellFormed(),
    subject,
    fields: typeof fitted === "string" ? {} : fitted,
    // A rejection is of these words with this evidence, and must not bar the same words with better.
    fingerprint: fingerprintOf(
      ruling.status === "rejected" ? `${ruling.status_reason} ${statement} ${evidence}` : statement,
      language,
    ),
    ...ruling,
    evidence: ruling.status === "pending" ? evidence : null,
  };
}

function flawIn(statement: string): string | undefined {
  if (statement.length > MAX_STATEMENT_LENGTH) return "statement_too_long";
  return /[\p{L}\p{N}]/u.test(statement) ? undefined : "empty_statement";
}

function ground(statement: string, evidence: string | null, language: string): Ruling {
  if (evidence === null) return { status: "pending", status_reason: "no_evidence", validation_method: null };
  if (evidence === statement) {
    return { status: "validated", status_reason: "verbatim_quote", validation_method: "verbatim" };
  }
  const { verdict, reason } = checkForPublishing(statement, evidence, language);
  if (verdict === "unsettled") return { status: "pending", status_reason: reason, validation_method: null };
  const status = verdict === "supported" ? "validated" : "rejected";
  return { status, status_reason: reason, validation_method: "grounding" };
}
