import { formatPath } from "./describe.js";

/** What each code means. The table in docs/validation.md is tested against this one. */
export const ISSUE_CODES = {
  invalid_type: "The value is of the wrong JSON type. Nothing is coerced.",
  invalid_value: "The value is not one that an enum, a const, a tag or another check allows.",
  missing_key: "A required key, or a union's tag, is absent.",
  unknown_key: "The key is not declared, and unknown keys are being refused.",
  conflicting_keys: "Two names of one key are given, with different values.",
  out_of_range: "A number, a length or a count is outside its bounds.",
  invalid_format: "A string does not match its pattern or format.",
  limit_exceeded: "The data passes one of the stated limits.",
  invalid_json: "A file's text is not JSON.",
} as const;

export type IssueCode = keyof typeof ISSUE_CODES;

/** Keys and list indexes from the root of the input, spelled as the input spells them. */
export type Path = (string | number)[];

/** What issues and lint findings have in common. */
export interface Problem<Code extends string> {
  code: Code;
  path: Path;
  /** The path, then the detail, as in `content[1].mime_type: expected a string, got 7`. */
  message: string;
  /** `message` without the path. Turnwire always sets it. */
  detail?: string;
}

/** One fault in the data. */
export interface Issue extends Problem<IssueCode> {
  /** What would have been accepted, in the words of `message`. */
  expected?: string;
  /** What was found, in the words of `message`: cut when long, and never a secret. */
  received?: string;
}

/** The one place where a path and a detail are joined into a message. */
export function createProblem<Code extends string>(
  code: Code,
  path: Path,
  detail: string,
): Required<Problem<Code>> {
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
