import type {
  AssistantContentItem,
  AssistantMessage,
  AssistantMessageEvent,
  AssistantMessageEventInput,
  AssistantMessageEventSnake,
  DoneEvent,
  ErrorEvent,
  StreamDelta,
  ToolCall,
} from "@turnwire/types/chat";
import { AssistantContentItemSchema, AssistantMessageEventSchema } from "@turnwire/validators/chat";
import { isRecord, sameJson } from "@turnwire/validators/internal";
import type { Assembly } from "./assembly.js";
import { mapStream, type Source } from "./map-stream.js";
import type { LastDelta } from "./order.js";
import { findRevision } from "./revisions.js";
import { copyJson } from "./streamed-arguments.js";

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
  return mapStream(events, (assembly) => (event) => pushEvent(assembly, event));
}

/** Assembles as a receiver would, so that each delta need only say what a receiver still lacks. */
export function pushEvent(assembly: Assembly, input: unknown): StreamDelta {
  const [slim, blocks] = detachBlocks(input);
  const event = assembly.accept(AssistantMessageEventSchema.safeParse(slim));
  return assembly.push(deltaFor(event, blocks, assembly));
}

/** Parsing every block of every `partial` would take quadratic time, and few are needed. */
function detachBlocks(event: unknown): [slim: unknown, blocks: unknown[]] {
  if (!isRecord(event) || !isRecord(event.partial)) return [event, []];
  const { content } = event.partial;
  const partial = event.type === "start" ? { ...event.partial, content: [] } : {};
  return [{ ...event, partial }, Array.isArray(content) ? content : []];
}

/** `partial` may run ahead, so only names and signatures are taken from it, and never text. */
function deltaFor(event: AssistantMessageEvent, blocks: unknown[], sent: Assembly): StreamDelta {
  if (event.type === "done" || event.type === "error") return lastDelta(event, sent);
  if (event.type === "start") {
    // Every message has these keys, so the last delta never needs to take one back.
    const { api, provider, model, timestamp } = event.partial;
    return { type: "start", meta: { api, provider, model, timestamp } };
  }
  const { type, contentIndex } = event;
  switch (type) {
    case "text_start":
    case "thinking_start":
      return { type, contentIndex };
    case "toolcall_start": {
      const call = readBlock(blocks[contentIndex], "toolCall");
      return { type, contentIndex, id: call?.id ?? "", toolName: call?.name ?? "" };
    }
    case "text_end": {
      const streamed = readBlock(sent.stated(contentIndex), "text")?.text;
      const contentSignature = readBlock(blocks[contentIndex], "text")?.textSignature;
      return { type, contentIndex, contentSignature, content: unless(streamed, event.content) };
    }
    case "thinking_end": {
      const streamed = readBlock(sent.stated(contentIndex), "thinking")?.thinking;
      const block = readBlock(blocks[contentIndex], "thinking");
      return {
        type,
        contentIndex,
        contentSignature: block?.thinkingSignature,
        content: unless(streamed, event.content),
        redacted: block?.redacted,
      };
    }
    case "toolcall_end": {
      // Copied, since the producer may go on changing its own object after this is sent.
      const toolCall = copyJson(unless(sent.stated(contentIndex), event.toolCall));
      return { type, contentIndex, toolCall: toolCall as ToolCall | undefined };
    }
    default:
      return { type, contentIndex, delta: event.delta };
  }
}

function lastDelta(event: DoneEvent | ErrorEvent, sent: Assembly): LastDelta {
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
  const revisions = content.flatMap(
    (block, index) => findRevision(index, sent.stated(index), block) ?? [],
  );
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

/** What is missed here reaches the receiver as a revision, so a bad block is no fault. */
function readBlock<Kind extends AssistantContentItem["type"]>(
  block: unknown,
  kind: Kind,
): Extract<AssistantContentItem, { type: Kind }> | undefined {
  const result = AssistantContentItemSchema.safeParse(block);
  if (!result.success || result.data.type !== kind) return undefined;
  return result.data as Extract<AssistantContentItem, { type: Kind }>;
}

function unless<T>(known: unknown, value: T): T | undefined {
  return sameJson(known, value) ? undefined : value;
}
