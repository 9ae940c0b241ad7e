import type { FormatName } from "@turnwire/providers";
import { FORMATS, readRequest } from "@turnwire/providers/internal";
import { ValidationError } from "@turnwire/validators";
import { recordProblem } from "../problem.js";
import type { Terminal } from "../write/terminal.js";
import { openInput } from "./input.js";

const NOT_ONE = recordProblem("invalid_format", "expected one request in the file of --request");

/** The one request body that a file holds. It is checked here, so that a fault names that file. */
export async function readClientRequest(
  file: string,
  format: FormatName,
  terminal: Terminal,
): Promise<unknown> {
  const input = await openInput(file, terminal, { exactNumbers: true });
  const records = input.values();
  const [{ value: record }, { value: second }] = [await records.next(), await records.next()];
  await records.return();
  if (!record || second) throw input.error(second ?? { line: 1 }, [NOT_ONE]);
  try {
    readRequest(FORMATS[format], record.value, {});
  } catch (error) {
    throw error instanceof ValidationError ? input.error(record, error.issues) : error;
  }
  return record.value;
}
