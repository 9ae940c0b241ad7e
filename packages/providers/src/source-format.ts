import { ValidationError } from "@turnwire/validators";
import { createIssue, describeValue } from "@turnwire/validators/internal";
import { detectBody } from "./detect.js";
import { FORMATS, formatNamed } from "./formats.js";
import type { Format, FormatName } from "./shared/format.js";

/** The format that the caller named, or else the one that the body is detected to have. */
export function sourceFormat(
  body: unknown,
  given: FormatName | undefined,
  kind: "request" | "response",
): Format {
  if (given !== undefined) return formatNamed(given, "from");
  // A body of another kind goes to its format's reader, which says what it is.
  const detected = detectBody(body, [kind]) ?? detectBody(body);
  if (detected) return FORMATS[detected.format];
  const detail = `expected a ${kind} in one of the formats ${Object.keys(FORMATS).join(", ")}, got ${describeValue(body)}`;
  throw new ValidationError([createIssue("invalid_format", [], detail)]);
}
