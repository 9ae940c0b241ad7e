import type { Converted } from "@turnwire/core";
import { isRecord } from "@turnwire/validators/internal";
import type { Format } from "../shared/format.js";
import type { FromResponseOptions } from "../shared/options.js";
import { readRequest } from "../shared/read/request.js";
import { errorIn, readResponse } from "../shared/read/response.js";
import { findBatchResult, readBatchResult } from "./batch-results.js";
import type { RecordingItem } from "./item.js";
import { mapErrorPaths, mapLossPaths, type PathMapper } from "./positions.js";

export type RecordKind = "event" | "request" | "response" | "batchResult" | "error";

/** What a record is in this format. A record that is both an event and a response is an event. */
export function kindOf(format: Format, record: unknown): RecordKind | undefined {
  if (isRecord(record)) {
    if (format.isEvent(record)) return "event";
    if (format.isRequest(record)) return "request";
    if (format.isResponse(record)) return "response";
    if (findBatchResult(record)) return "batchResult";
  }
  return errorIn(format, record) === undefined ? undefined : "error";
}

/** Reads a record that is complete by itself. `start` is its position. */
export function readRecordedBody(
  format: Format,
  kind: Exclude<RecordKind, "event">,
  record: unknown,
  start: number,
  options: FromResponseOptions,
): RecordingItem {
  const row = kind === "batchResult" ? findBatchResult(record) : undefined;
  const toPath: PathMapper = (path) => [start, ...(row?.bodyPath ?? []), ...path];
  const located = <Read extends Converted<unknown>>(read: () => Read): Read => {
    const result = mapErrorPaths(toPath, read);
    return { ...result, losses: mapLossPaths(toPath, result.losses) };
  };
  const head = { format: format.name, start, records: [record] };
  if (kind === "request") {
    return { kind, ...head, ...located(() => readRequest(format, record, options)) };
  }
  return row
    ? { kind: "batchResult", ...head, ...located(() => readBatchResult(format, row, options)) }
    : { kind: "response", ...head, ...located(() => readResponse(format, record, options)) };
}
