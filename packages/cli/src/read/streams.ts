import { checkOrder, StreamError, toDeltas } from "@turnwire/core";
import type { StreamDelta } from "@turnwire/types/chat";
import type { Schema } from "@turnwire/validators";
import { AssistantMessageEventSchema, StreamDeltaSchema } from "@turnwire/validators/chat";
import { carryNumbers, isRecord } from "@turnwire/validators/internal";
import { recognizeType } from "../find-type.js";
import { recordProblem } from "../problem.js";
import type { Input } from "./input.js";
import { MAX_RECORD_BYTES, sizeLimit } from "./piece.js";
import type { FileRecord } from "./record.js";

export const STREAM_HELP =
  "stream events or deltas, as JSON Lines or a JSON array; - is standard input";

const TEXT_LIMIT = sizeLimit("the stream's text", MAX_RECORD_BYTES);

/** Hands over each stream of a file as checked deltas, whether it holds events or deltas. */
export async function forEachStream(
  input: Input,
  use: (deltas: AsyncIterable<StreamDelta>) => Promise<void>,
): Promise<void> {
  const records = input.values();
  let next = await records.next();
  let current: FileRecord;

  /** A record that follows the last event and opens no new stream is left to the order check. */
  async function* nextStream<T>(schema: Schema<T, unknown, unknown>): AsyncGenerator<T, void> {
    let ended = false;
    while (!next.done && !(ended && hasTag(next.value, "start", "error"))) {
      current = next.value;
      ended = hasTag(current, "done", "error");
      yield input.parse(current, schema);
      next = await records.next();
    }
  }

  /** Gives each delta the digits that the file has, and refuses a stream that has no end. */
  async function* asRead(deltas: AsyncIterable<StreamDelta>): AsyncGenerator<StreamDelta> {
    let length = 0;
    for await (const delta of deltas) {
      if ("delta" in delta && delta.type.endsWith("_delta")) length += delta.delta.length;
      else carryNumbers(current.value, delta);
      if (length > TEXT_LIMIT.bytes) throw input.error(current, [TEXT_LIMIT.problem]);
      yield delta;
    }
  }

  while (!next.done) {
    current = next.value;
    const type = recognizeType(current.value) ?? "chat/StreamDelta";
    try {
      if (type === "chat/StreamDelta") await use(asRead(checkOrder(nextStream(StreamDeltaSchema))));
      else if (type === "chat/AssistantMessageEvent") {
        await use(asRead(toDeltas(nextStream(AssistantMessageEventSchema))));
      } else {
        const message = `expected a stream event or delta, got a ${type}`;
        throw input.error(current, [recordProblem("invalid_type", message)]);
      }
    } catch (error) {
      await records.return();
      if (!(error instanceof StreamError)) throw error;
      throw input.error(current, [recordProblem(error.code, error.message)]);
    }
  }
}

function hasTag({ value }: FileRecord, ...tags: unknown[]): boolean {
  return isRecord(value) && tags.includes(value.type);
}
