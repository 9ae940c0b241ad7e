import type {
  AssistantContentItem,
  AssistantMessage,
  AssistantMessageEvent,
  AssistantMessageEventInput,
  AssistantMessageEventSnake,
  DoneEvent,
  ErrorEvent,
  StreamDelta,
  TextEndDelta,
} from "@turnwire/types/chat";
import { AssistantMessageEventSchema } from "@turnwire/validators/chat";
import { sameJson } from "@turnwire/validators/internal";
import { unreachable } from "../unreachable.js";
import { detach, readBlock, splitPartial } from "./lazy-partial.js";
import { mapStream } from "./map-stream.js";
import type { MessageBuilder } from "./message-builder.js";
import type { LastDelta } from "./order.js";
import { createRevision } from "./revisions.js";
import type { Source } from "./source.js";
import { causeOf, withCause } from "./thrown.js";

/** An event in either spelling. */
export type AnyEvent = AssistantMessageEventInput | AssistantMessageEventSnake;

/**
 * Turns one stream's events into deltas, one for one, that add up to its final message exactly.
 * Throws `StreamError` while iterating if the events are malformed, out of order or cut short.
 */
export function toDeltas(events: AsyncIterable<AnyEvent>): AsyncGenerator<StreamDelta, void>;
export function toDeltas(events: Iterable<AnyEvent>): Generator<StreamDelta, void>;
export function toDeltas(events: Source<AnyEvent>): Source<StreamDelta>;
export function toDeltas(events: Source<AnyEvent>): Source<StreamDelta> {
  return mapStream(events, (event, builder) => pushEvent(builder, event));
}

/** Builds the message as a receiver would, so that each delta holds only what a receiver lacks. */
export function pushEvent(builder: MessageBuilder, input: unknown): StreamDelta {
  const [rest, blocks] = splitPartial(input);
  const event = builder.accept(AssistantMessageEventSchema.safeParse(rest));
  const delta = builder.push(deltaFor(event, blocks, builder));
  return delta.type === "error" ? withCause(delta, causeOf((input as ErrorEvent).error)) : delta;
}

/** `blocks` are those of the event's `partial`. They may be ahead of it, so their text is not used. */
function deltaFor(
  event: AssistantMessageEvent,
  blocks: unknown[],
  sent: MessageBuilder,
): StreamDelta {
  if (event.type === "done" || event.type === "error") return lastDelta(event, sent);
  if (event.type === "start") {
    // Every message has these keys, so the last delta never needs to take one back.
    const { api, provider, model, timestamp } = event.partial;
    return { type: "start", meta: { api, provider, model, timestamp } };
  }
  const { type, contentIndex } = event;
  switch (type) {
    case "text_start":
    case "thinking_start": {
      const block = readBlock(blocks[contentIndex], type === "text_start" ? "text" : "thinking");
      return { type, contentIndex, providerData: detach(block?.providerData) };
    }
    case "toolcall_start": {
      const call = readBlock(blocks[contentIndex], "toolCall");
      return {
        type,
        contentIndex,
        id: call?.id ?? "",
        toolName: call?.name ?? "",
        namespace: call?.namespace,
        providerData: detach(call?.providerData),
      };
    }
    case "text_end": {
      const streamed = readBlock(sent.portableBlock(contentIndex), "text");
      const block = readBlock(blocks[contentIndex], "text");
      return {
        type,
        contentIndex,
        contentSignature: block?.textSignature,
        content: ifChanged(streamed?.text, event.content),
        citations: detach(block?.citations),
        ...endKeys(streamed, block),
      };
    }
    case "thinking_end": {
      const streamed = readBlock(sent.portableBlock(contentIndex), "thinking");
      const block = readBlock(blocks[contentIndex], "thinking");
      return {
        type,
        contentIndex,
        contentSignature: block?.thinkingSignature,
        content: ifChanged(streamed?.thinking, event.content),
        redacted: block?.redacted,
        ...endKeys(streamed, block),
      };
    }
    case "part":
      return { type, contentIndex, part: detach(event.part) };
    case "toolcall_end": {
      const toolCall = detach(ifChanged(sent.portableBlock(contentIndex), event.toolCall));
      return { type, contentIndex, toolCall };
    }
    case "text_delta":
    case "thinking_delta":
    case "toolcall_delta":
      return { type, contentIndex, delta: event.delta };
    default:
      return unreachable(type);
  }
}

function endKeys(
  streamed: AssistantContentItem | undefined,
  block: AssistantContentItem | undefined,
): Pick<TextEndDelta, "cacheControl" | "providerData"> {
  if (!block) return {};
  const providerData = ifChanged(streamed?.providerData ?? {}, block.providerData ?? {});
  return detach({ cacheControl: block.cacheControl, providerData });
}

function lastDelta(event: DoneEvent | ErrorEvent, sent: MessageBuilder): LastDelta {
  const final = event.type === "done" ? event.message : event.error;
  const { content, usage, providerThinkingLevel } = final;
  const errorMessage = event.type === "error" ? final.errorMessage : undefined;
  const known: AssistantMessage = {
    ...sent.message,
    content,
    usage,
    stopReason: event.reason,
    errorMessage,
    providerThinkingLevel,
  };
  const meta = Object.entries(final).filter(
    ([key, value]) => !Object.hasOwn(known, key) || known[key as keyof AssistantMessage] !== value,
  );
  const revisions = content.flatMap((block, index) => {
    const streamed = sent.portableBlock(index);
    return sameJson(streamed, block) ? [] : createRevision(index, streamed, block);
  });
  return {
    type: event.type,
    reason: event.reason,
    ...(errorMessage !== undefined && { errorMessage }),
    usage,
    providerThinkingLevel,
    meta: meta.length > 0 ? Object.fromEntries(meta) : undefined,
    revisions: revisions.length > 0 ? revisions : undefined,
    contentLength: content.length < sent.message.content.length ? content.length : undefined,
  };
}

/** `value`, or undefined if it equals what the receiver has. */
function ifChanged<T>(known: unknown, value: T): T | undefined {
  return sameJson(known, value) ? undefined : value;
}
