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

/** A fault before it is put into words, as a finding or as a repair. */
export interface Fault {
  code: LintCode;
  path: Path;
  /** The id of the tool call concerned. */
  id?: string;
  /** What was done, where that is not the rule's usual repair. */
  repair?: string;
}
