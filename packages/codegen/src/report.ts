import { escapeControls } from "@turnwire/validators/internal";
import { SchemaError, SchemaErrors } from "./read/schema-error.js";
import { UsageError } from "./usage-error.js";

/** Prints to standard error. Control characters from a schema cannot act on the terminal. */
export function report(message: string): void {
  process.stderr.write(`${message.split("\n").map(escapeControls).join("\n")}\n`);
}

export function isSchemaFault(error: unknown): error is SchemaError | SchemaErrors {
  return error instanceof SchemaErrors || error instanceof SchemaError;
}

/** Prints an expected failure and returns its exit status. Anything else is a bug, and is thrown. */
export function reportFailure(error: unknown): 1 | 2 {
  const schemasAtFault = isSchemaFault(error);
  const callAtFault = error instanceof UsageError || (error instanceof Error && "syscall" in error);
  if (!schemasAtFault && !callAtFault) throw error;
  report(error.message);
  return schemasAtFault ? 1 : 2;
}
