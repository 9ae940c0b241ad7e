import { isRecord } from "@turnwire/validators/internal";
import type { FormatInfo } from "../format.js";

export { Field, isCount, type Reading, startReading } from "@turnwire/core/internal";

export function httpShape(format: FormatInfo, body: unknown): unknown {
  return format.toHttpShape && isRecord(body) ? format.toHttpShape(body) : body;
}
