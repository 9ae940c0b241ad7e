import { DataError, UsageError } from "./errors.js";
import type { Terminal } from "./write/terminal.js";

/** Runs `task` on each file. One that fails is reported, and does not keep the others from running. */
export async function forEachFile(
  files: readonly string[],
  terminal: Terminal,
  task: (file: string) => Promise<void>,
): Promise<void> {
  for (const file of files) await reportingErrors(terminal, () => task(file));
}

/** Runs `task`, and turns a `UsageError` or a `DataError` into messages and an exit status. */
export async function reportingErrors(
  terminal: Terminal,
  task: () => Promise<unknown>,
): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (error instanceof UsageError) terminal.usageError(error.message);
    else if (error instanceof DataError) await terminal.report(error.problems);
    else throw error;
  }
}
