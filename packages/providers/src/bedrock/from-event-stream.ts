// Reads the binary framing that event-stream.ts describes and writes.
import { MAX_EVENT_LENGTH, parseJsonExact, quote, type Transformer } from "@turnwire/core/internal";
import { asObject } from "@turnwire/validators/internal";
import { type ByteSource, decodeBody, JsonBody, refuseBody } from "../shared/from-bytes.js";
import { crc32 } from "./event-stream.js";

const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;
const OPEN_BRACE = 0x7b;

/** The size of a header's value, by its type. Bytes and strings (6 and 7) state their own. */
const VALUE_BYTES = [0, 0, 1, 2, 4, 8, undefined, undefined, 8, 16];

/**
 * Reads an `application/vnd.amazon.eventstream` body as parsed events, for `fromStream` or
 * `translateStream`. A JSON error in its place is one event. Leaving early cancels the body.
 * Throws `ValidationError` for any other body, and for a damaged frame.
 */
export function fromEventStream(body: ByteSource): AsyncGenerator<unknown, void> {
  return decodeBody(body, new EventStreamDecoder());
}

export class EventStreamDecoder implements Transformer<Uint8Array, unknown> {
  readonly #text = new TextDecoder();
  /** Holds first the next frame's prelude, and once that gives its length, the whole frame. */
  #frame = new Uint8Array(PRELUDE_BYTES);
  #filled = 0;
  #json: JsonBody | undefined;

  *push(chunk: Uint8Array): Generator<unknown, void> {
    // No frame starts with this byte, as it would be 2 GB long.
    if (this.#filled === 0 && chunk[0] === OPEN_BRACE) this.#json ??= new JsonBody();
    if (this.#json) return yield* this.#json.push(this.#text.decode(chunk, { stream: true }));
    for (let at = 0; at < chunk.length; ) {
      const piece = chunk.subarray(at, at + this.#frame.length - this.#filled);
      this.#frame.set(piece, this.#filled);
      this.#filled += piece.length;
      at += piece.length;
      if (this.#filled < this.#frame.length) return;
      const frame = this.#frame;
      if (frame.length === PRELUDE_BYTES) {
        this.#frame = new Uint8Array(this.#lengthOf(frame));
        this.#frame.set(frame);
      } else {
        [this.#frame, this.#filled] = [new Uint8Array(PRELUDE_BYTES), 0];
        yield this.#readFrame(frame);
      }
    }
  }

  /** A frame that is cut short is left out. `fromStream` then reports the reply as incomplete. */
  end(): unknown[] {
    return this.#json?.end() ?? [];
  }

  #lengthOf(prelude: Uint8Array): number {
    const view = new DataView(prelude.buffer);
    const length = view.getUint32(0);
    if (!hasRightChecksum(prelude) || length < PRELUDE_BYTES + view.getUint32(4) + CHECKSUM_BYTES) {
      refuseBody(
        "invalid_format",
        `expected a frame of an AWS event stream, got ${quote(this.#text.decode(prelude))}`,
      );
    }
    if (length <= MAX_EVENT_LENGTH) return length;
    return refuseBody("limit_exceeded", `a frame is past the limit of ${MAX_EVENT_LENGTH} bytes`);
  }

  #readFrame(frame: Uint8Array): unknown {
    if (!hasRightChecksum(frame))
      refuseBody("invalid_format", "a frame does not match its checksum");
    const payloadStart = PRELUDE_BYTES + new DataView(frame.buffer).getUint32(4);
    const headers = this.#readHeaders(frame.subarray(PRELUDE_BYTES, payloadStart));
    const kind = headers.get(":message-type");
    if (kind === "error") {
      return {
        error: { code: headers.get(":error-code"), message: headers.get(":error-message") },
      };
    }
    const text = this.#text.decode(frame.subarray(payloadStart, -CHECKSUM_BYTES));
    const payload = parseJsonExact(text || "{}");
    if (payload === undefined)
      refuseBody("invalid_json", `expected JSON in a frame, got ${quote(text)}`);
    // Bedrock pads each event with letters under `p`, to hide the length of its tokens.
    const { p: _, ...event } = asObject(payload);
    return { [headers.get(`:${kind}-type`) ?? "unknown"]: event };
  }

  /** Each header is its name's length, the name, a type and a value. Only strings are of use here. */
  #readHeaders(bytes: Uint8Array): Map<string, string> {
    const headers = new Map<string, string>();
    const byte = (at: number): number => bytes[at] ?? 0;
    for (let at = 0; at < bytes.length; ) {
      const typeAt = at + 1 + byte(at);
      const name = this.#text.decode(bytes.subarray(at + 1, typeAt));
      const size = VALUE_BYTES[byte(typeAt)];
      const start = typeAt + (size === undefined ? 3 : 1);
      at = start + (size ?? byte(typeAt + 1) * 256 + byte(typeAt + 2));
      if (size === undefined) headers.set(name, this.#text.decode(bytes.subarray(start, at)));
    }
    return headers;
  }
}

/** A prelude and a frame both end in the checksum of all that comes before it. */
function hasRightChecksum(bytes: Uint8Array): boolean {
  const stated = new DataView(bytes.buffer).getUint32(bytes.length - CHECKSUM_BYTES);
  return stated === crc32(bytes.subarray(0, -CHECKSUM_BYTES));
}
