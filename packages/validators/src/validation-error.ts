import type { Issue } from "./issue.js";

/** Thrown by `parse`. Its message has one line for each of its issues. */
export class ValidationError extends Error {
  override name = "ValidationError";

  constructor(
    readonly issues: Issue[],
    options?: { cause?: unknown },
  ) {
    super(issues.map((issue) => issue.message).join("\n"), options);
  }
}
