import { formatEvent, type Transformer } from "@turnwire/core/internal";
import type { FormatName, TranslateStreamOptions } from "@turnwire/providers";
import {
  CheckedStreamWriter,
  EventStreamDecoder,
  FORMATS,
  frameEvent,
  fromBase64,
  SSE_FRAMINGS,
  SSEDecoder,
  type SSEFormatName,
  StreamReader,
  StreamTranslator,
  toBase64,
} from "@turnwire/providers/internal";
import { ValidationError } from "@turnwire/validators";
import { createIssue, describeValue, isRecord } from "@turnwire/validators/internal";

export type Options = TranslateStreamOptions & { onPart?: (part: unknown) => void };
type AnyTransformer = Transformer<never, unknown>;

/** What each public stream function drives. Python drives them itself, since it owns the source. */
export const TRANSFORMERS = {
  fromStream: (format, options) => new StreamReader(FORMATS[format], [], options),
  toStream: (format, options) => new CheckedStreamWriter(FORMATS[format], options),
  translateStream: (_, options) => new StreamTranslator([], options),
  fromSSE: () => new SSEDecoder(),
  fromEventStream() {
    const decoder = new EventStreamDecoder();
    return { push: (chunk) => decoder.push(fromBase64(chunk)), end: () => decoder.end() };
  },
  toSSE(format) {
    const framing = SSE_FRAMINGS[format as SSEFormatName];
    return {
      push: (event) => Array.from(framing.push(toFrame(event)), formatEvent),
      end: () => Array.from(framing.end(), formatEvent),
    };
  },
  toEventStream: () => ({ push: (event) => [toBase64(frameEvent(toFrame(event)))], end: () => [] }),
} satisfies Record<string, (format: FormatName, options: Options) => AnyTransformer>;

/** TypeScript's framing trusts its types. */
function toFrame(event: unknown): Record<string, unknown> {
  if (isRecord(event)) return event;
  const detail = `expected an event, got ${describeValue(event)}`;
  throw new ValidationError([createIssue("invalid_type", [], detail)]);
}
