// Bytes are base64 in the HTTP body, and a `Uint8Array` in the AWS SDK.
import { ValidationError } from "@turnwire/validators";
import {
  asObject,
  createIssue,
  describeValue,
  isRecord,
  MAX_DEPTH,
} from "@turnwire/validators/internal";
import { fromBase64, toBase64 } from "../shared/files.js";
import type { JsonObject } from "../shared/json.js";
import type { SdkRequest } from "./bodies.js";

/** Their values are the user's own JSON, in which `bytes` is a key like any other. */
const OPAQUE = [
  "input",
  "json",
  "additionalModelRequestFields",
  "additionalModelResponseFields",
  "requestMetadata",
  "promptVariables",
];

export function toHttpShape(body: JsonObject): JsonObject {
  // Nearly every event of a stream is a piece of text.
  if (asObject(asObject(body.contentBlockDelta).delta).text !== undefined) return body;
  return mapBytes(body, (bytes) =>
    bytes instanceof Uint8Array ? toBase64(bytes) : bytes,
  ) as JsonObject;
}

export function toSdkShape(body: JsonObject, modelId: string): SdkRequest {
  return mapBytes({ modelId, ...body }, (bytes) =>
    typeof bytes === "string" ? decode(bytes) : bytes,
  ) as SdkRequest;
}

function decode(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    const detail = `expected a file or signature in base64, got ${describeValue(base64)}`;
    throw new ValidationError([createIssue("invalid_format", ["messages"], detail)]);
  }
}

/** Copies only what holds a change. What is too deep is left for the reader to refuse. */
function mapBytes(value: unknown, change: (bytes: unknown) => unknown, depth = 0): unknown {
  const isList = Array.isArray(value);
  if (depth > MAX_DEPTH || !(isList || isRecord(value))) return value;
  const source = value as JsonObject;
  let result = source;
  for (const key in source) {
    const item = source[key];
    const isBytes = key === "bytes" || key === "redactedContent";
    if (!isBytes && (typeof item !== "object" || OPAQUE.includes(key))) continue;
    const mapped = isBytes ? change(item) : mapBytes(item, change, depth + 1);
    if (mapped === item) continue;
    if (result === source) result = (isList ? [...value] : { ...source }) as JsonObject;
    Object.defineProperty(result, key, { value: mapped });
  }
  return result;
}
