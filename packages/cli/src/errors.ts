import { getSystemErrorMap } from "node:util";
import { type Fault, formatFault } from "./fault.js";

/** The call is at fault: a wrong flag, an unknown type, a file that cannot be opened. Exits 2. */
export class UsageError extends Error {}

/** The data is at fault and the command cannot go on. The faults are printed, and it exits 1. */
export class DataError extends Error {
  constructor(readonly faults: readonly Fault[]) {
    super(faults.map(formatFault).join("\n"));
  }
}

/** The system's words for a failed call, such as "no such file or directory". */
export function systemCause(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
