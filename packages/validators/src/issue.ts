import type { Issue, IssueCode, Path } from "@turnwire/types/report";
import { formatPath } from "./describe.js";

export type { Issue, IssueCode, Path };

/** What each code means. docs/reference/issue-codes.md is generated from this. */
export const ISSUE_CODES = {
  invalid_type: "The value is of the wrong JSON type. Nothing is coerced.",
  invalid_value: "The value is not one that an enum, a const, a tag or another check allows.",
  missing_key: "A required key, or a union's tag, is absent.",
  unknown_key: "The key is not declared, and unknown keys are being refused.",
  removed_key: "The schema lists the key under `x-removed`. The message has its advice.",
  conflicting_keys: "Two names of one key are given, with different values.",
  out_of_range: "A number, a length or a count is outside its bounds.",
  invalid_format: "A string does not match its pattern or format.",
  limit_exceeded: "The data passes one of the stated limits.",
  invalid_json: "The text is not JSON.",
} as const satisfies Record<IssueCode, string>;

/** What issues and lint findings have in common. */
export type Problem<Code extends string> = { code: Code } & Pick<
  Issue,
  "path" | "message" | "detail"
>;

/** The one place where a path and a detail are joined into a message. */
export function createProblem<Code extends string>(
  code: Code,
  path: Path,
  detail: string,
): Problem<Code> {
  const message = path.length > 0 ? `${formatPath(path)}: ${detail}` : detail;
  return { code, path, message, detail };
}

export function createIssue(
  code: IssueCode,
  path: Path,
  detail: string,
  comparison?: Pick<Issue, "expected" | "received">,
): Issue {
  return { ...createProblem(code, path, detail), ...comparison };
}
