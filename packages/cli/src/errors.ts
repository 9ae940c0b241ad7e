import { getSystemErrorMap } from "node:util";
import { type FileProblem, formatProblem } from "./problem.js";

/** A wrong flag, an unknown type, or a file that cannot be read or written. Exits 2. */
export class UsageError extends Error {}

/** Bad data that the command cannot go on after. The problems are printed, and it exits 1. */
export class DataError extends Error {
  constructor(readonly problems: readonly FileProblem[]) {
    super(problems.map(formatProblem).join("\n"));
  }
}

/** The system's words for a failed call, such as "no such file or directory". */
export function systemCause(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
