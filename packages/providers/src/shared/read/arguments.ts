import type { ParsedArguments } from "@turnwire/core/internal";
import { parseArguments, parseJson } from "@turnwire/core/internal";
import { noteNumbers } from "@turnwire/validators/internal";
import type { CallBuilder } from "./builders.js";
import type { Field } from "./field.js";

/** Ends a call whose arguments came as text. */
export function endCallText(block: CallBuilder, source: Field, whole = ""): void {
  block.end(whole);
  checkArguments(block.value(), block.text, source);
}

/** The input of a provider's own call. It has no `argumentsText`, so long numbers are noted. */
export function parseInput(text: string): ParsedArguments["arguments"] {
  const { arguments: input, argumentsText } = parseArguments(text);
  if (argumentsText) noteNumbers(argumentsText, input);
  return input;
}

/** Refuses arguments that are nested too deeply, and reports a number that parsing rounds. */
export function checkArguments(
  { argumentsText, argumentsError }: ParsedArguments,
  text: string,
  source: Field,
): void {
  if (argumentsError) source.checkDepth(parseJson(text));
  if (argumentsText === undefined) return;
  source.lose(
    "warning",
    "a double cannot hold a number in `arguments`; `argumentsText` has its digits",
  );
}
