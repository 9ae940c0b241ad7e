import type { Path } from "@turnwire/validators";

/** Every lint code: what a finding says, and what its repair says. The docs' table is this one. */
export const LINT_RULES = {
  orphan_tool_result: {
    finding: "the result answers no tool call",
    repair: "kept its content as a user message",
  },
  unanswered_tool_call: {
    finding: "the tool call has no result",
    repair: "answered it with an error result",
  },
  misplaced_tool_result: {
    finding: "the result does not directly follow the turn that called for it",
    repair: "moved it to follow that turn",
  },
  duplicate_tool_call_id: {
    finding: "an earlier tool call has the same id",
    repair: "gave the call and its result a new id",
  },
  duplicate_tool_result: {
    finding: "the tool call already has a result",
    repair: "kept its content as a user message",
  },
  empty_tool_call_id: {
    finding: "the tool call's id is blank",
    repair: "gave the call and its result a new id",
  },
  empty_message: {
    finding: "the message has no content",
    repair: "removed it",
  },
  lone_surrogate: {
    finding: "the text holds half of a surrogate pair",
    repair: "put U+FFFD in its place",
  },
} as const;

export type LintCode = keyof typeof LINT_RULES;

/** Rules added since `LintCode` was fixed. Each is reported under the nearest code. */
export const FURTHER_RULES = {
  data_not_base64: {
    code: "lone_surrogate",
    finding: "the data is a URL, not base64",
    repair: "made it a file part with that URL",
  },
} as const satisfies Record<string, { code: LintCode; finding: string; repair: string }>;

/** One breach of a rule, before it is worded as a finding or as a repair. */
export interface Violation {
  code: LintCode;
  rule?: keyof typeof FURTHER_RULES;
  path: Path;
  /** The id of the tool call concerned. */
  id?: string;
  /** What was done, where that is not the rule's usual repair. */
  repair?: string;
}

/** Collects the violations of one conversation. */
export class Report {
  readonly violations: Violation[] = [];
  readonly #ignored: readonly LintCode[];

  constructor(ignored: readonly LintCode[] = []) {
    this.#ignored = ignored;
  }

  ignores(code: LintCode): boolean {
    return this.#ignored.includes(code);
  }

  /** Returns whether to repair the violation: false if its code is ignored. */
  add(violation: Violation): boolean {
    if (this.ignores(violation.code)) return false;
    this.violations.push(violation);
    return true;
  }
}
