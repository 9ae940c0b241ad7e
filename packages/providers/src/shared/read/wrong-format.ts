import { describeValue, isRecord } from "@turnwire/validators/internal";
import type { FormatInfo } from "../format.js";
import type { Field } from "./field.js";

const KINDS = [
  { kind: "a request", test: "isRequest", reader: "fromRequest" },
  { kind: "a response", test: "isResponse", reader: "fromResponse" },
  { kind: "a stream event", test: "isEvent", reader: "fromStream" },
] as const;

/**
 * Refuses a body, saying whether it is another kind of this format's, or not this format at all.
 */
export function refuse(
  format: FormatInfo,
  body: Field,
  wanted: (typeof KINDS)[number]["kind"],
): never {
  const { value } = body;
  const expected = `expected ${wanted} in the ${format.title} format`;
  if (!isRecord(value)) body.fail("invalid_type", `${expected}, got ${describeValue(value)}`);
  const other = KINDS.find(({ test }) => format[test](value));
  if (other)
    body.fail("invalid_format", `${expected}, got ${other.kind}, which ${other.reader} reads`);
  const keys = Object.keys(value).slice(0, 8).map(describeValue).join(", ") || "none";
  return body.fail(
    "invalid_format",
    `${expected}, got an object in another format (keys: ${keys})`,
  );
}
