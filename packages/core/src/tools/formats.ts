// The string formats as generated validators and Python read them. The library has its own, which
// would give other verdicts: it refuses the duration `PT1.5S`, and does not know `byte`.
import {
  isByte,
  isDate,
  isDateTime,
  isDecimal,
  isDuration,
  isIsoDateTime,
  isIsoTime,
  isRegex,
  isTime,
  isUri,
} from "@turnwire/validators/internal";
import { fullFormats } from "ajv-formats/dist/formats.js";

const TESTS = new Map([
  ["byte", isByte],
  ["date", isDate],
  ["date-time", isDateTime],
  ["decimal", isDecimal],
  ["duration", isDuration],
  ["iso-date-time", isIsoDateTime],
  ["iso-time", isIsoTime],
  ["regex", isRegex],
  ["time", isTime],
  ["uri", isUri],
  // No draft has this format, and its regular expression can take exponential time.
  ["url", isUri],
]);

/** An unknown format is documentation, so any text fits it. */
export function isInFormat(text: string, format: string): boolean {
  const test = TESTS.get(format);
  if (test) return test(text);
  const expression: unknown = Object(fullFormats)[format];
  return !(expression instanceof RegExp) || expression.test(text);
}
