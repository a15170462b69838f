/** "unsettled" is for a claim that rules can neither confirm nor refute. */
export type Verdict = "supported" | "unsupported" | "unsettled";

/** Stored with facts and printed by `facts check`, so a code keeps its name. docs/grounding.md explains each. */
export const VERDICTS = {
  verbatim: "supported",
  close_wording: "supported",
  speaker_dropped: "supported",

  empty: "unsupported",
  misquoted: "unsupported",
  name_not_in_evidence: "unsupported",
  number_differs: "unsupported",
  unit_differs: "unsupported",
  date_differs: "unsupported",
  negation_differs: "unsupported",
  direction_differs: "unsupported",
  hedge_dropped: "unsupported",
  roles_swapped: "unsupported",
  numbers_swapped: "unsupported",
  unrelated: "unsupported",

  paraphrase: "unsettled",
  figure_approximate: "unsettled",
  scope_unclear: "unsettled",
  context_dropped: "unsettled",
  language_not_covered: "unsettled",
  too_long: "unsettled",
} as const satisfies Record<string, Verdict>;

export type GroundingReason = keyof typeof VERDICTS;
