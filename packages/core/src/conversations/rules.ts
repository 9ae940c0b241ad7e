import type { LintCode, Path } from "@turnwire/types/report";
import { describeValue } from "@turnwire/validators/internal";

/** Every lint code, and what its finding says. The docs' table is tested against this and `REPAIRS`. */
export const LINT_RULES = {
  orphan_tool_result: "the result answers no tool call",
  unanswered_tool_call: "the tool call has no result",
  misplaced_tool_result: "the result does not directly follow the turn that called for it",
  duplicate_tool_call_id: "an earlier tool call has the same id",
  duplicate_tool_result: "the tool call already has a result",
  empty_tool_call_id: "the tool call's id is blank",
  empty_message: "the message has no content",
  lone_surrogate: "the text holds half of a surrogate pair",
} as const satisfies Record<LintCode, string>;

/** What each code's repair says. */
export const REPAIRS: Record<LintCode, string> = {
  orphan_tool_result: "kept its content as a user message",
  unanswered_tool_call: "answered it with an error result",
  misplaced_tool_result: "moved it to follow that turn",
  duplicate_tool_call_id: "gave the call and its result a new id",
  duplicate_tool_result: "kept its content as a user message",
  empty_tool_call_id: "gave the call and its result a new id",
  empty_message: "removed it",
  lone_surrogate: "put U+FFFD in its place",
};

/** What a finding says when its `rule` is finer than its code. */
const FURTHER_RULES = { data_not_base64: "the data is a URL, not base64" } as const;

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

export function describeRepair(violation: Violation): string {
  return withCall(violation.repair ?? REPAIRS[violation.code], violation);
}

export function describeFinding(violation: Violation): string {
  const { code, rule } = violation;
  return withCall(rule ? FURTHER_RULES[rule] : LINT_RULES[code], violation);
}

function withCall(sentence: string, { id }: Violation): string {
  return id ? `${sentence} (id ${describeValue(id)})` : sentence;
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
