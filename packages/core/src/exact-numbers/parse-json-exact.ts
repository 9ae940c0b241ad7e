import { hasRoundedNumber, noteNumbers } from "@turnwire/validators/internal";
import { parseJson } from "../parse-json.js";

/** As `parseJson`. If that rounds a number, its digits are noted for `stringifyExact`. */
export function parseJsonExact(json: string): unknown {
  const value = parseJson(json);
  if (value !== undefined && hasRoundedNumber(json)) noteNumbers(json, value);
  return value;
}
