import type { Converted } from "@turnwire/core";
import type { AssistantMessage } from "@turnwire/types/chat";
import type { FormatName } from "../shared/format.js";
import type { ReadRequest } from "../shared/options.js";

/** One thing that a recording holds. Its losses' paths start with a record's position. */
export type RecordingItem = {
  format: FormatName;
  /** The position of its first record. */
  start: number;
  /** What it was read from: one record, or a stream's events. */
  records: unknown[];
} & (
  | ({ kind: "request" } & ReadRequest)
  | ({ kind: "response" | "batchResult" } & Converted<AssistantMessage>)
  | ({
      kind: "stream";
      /** Whether the events stop before the reply is complete. Its `stopReason` is then `error`. */
      isCutOff: boolean;
    } & Converted<AssistantMessage>)
);

/** A stream whose last event may be yet to come. */
export type OpenStream = Pick<RecordingItem, "format" | "start" | "records">;
