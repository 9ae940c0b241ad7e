import type {
  AssistantContentItem,
  AssistantMessage,
  AssistantMessageEvent,
  StreamDelta,
  TextContent,
  ThinkingContent,
  ToolCall,
} from "@turnwire/types/chat";
import { unreachable } from "../unreachable.js";
import type { AnyDelta } from "./assemble.js";
import { mapStream } from "./map-stream.js";
import type { LastDelta } from "./order.js";
import type { Source } from "./source.js";

/**
 * Turns one stream's deltas into events, one for one, each with a `partial` of its own.
 * Throws `StreamError` while iterating if the deltas are malformed, out of order or cut short.
 */
export function toEvents(
  deltas: AsyncIterable<AnyDelta>,
): AsyncGenerator<AssistantMessageEvent, void>;
export function toEvents(deltas: Iterable<AnyDelta>): Generator<AssistantMessageEvent, void>;
export function toEvents(deltas: Source<AnyDelta>): Source<AssistantMessageEvent>;
export function toEvents(deltas: Source<AnyDelta>): Source<AssistantMessageEvent> {
  const blocks: AssistantContentItem[] = [];
  return mapStream(deltas, (input, builder): AssistantMessageEvent => {
    const delta = builder.push(input);
    const { message } = builder;
    if (delta.type === "done") return { type: "done", reason: delta.reason, message };
    if (delta.type === "error") return { type: "error", reason: delta.reason, error: message };
    if (delta.type !== "start") blocks[delta.contentIndex] = builder.snapshot(delta.contentIndex);
    return eventFor(delta, { ...message, content: blocks.slice() });
  });
}

function eventFor(
  delta: Exclude<StreamDelta, LastDelta>,
  partial: AssistantMessage,
): AssistantMessageEvent {
  if (delta.type === "start") return { type: "start", partial };
  const { type, contentIndex } = delta;
  const block = partial.content[contentIndex];
  switch (type) {
    case "text_start":
    case "thinking_start":
    case "toolcall_start":
      return { type, contentIndex, partial };
    case "text_end":
      return { type, contentIndex, content: (block as TextContent).text, partial };
    case "thinking_end":
      return { type, contentIndex, content: (block as ThinkingContent).thinking, partial };
    case "toolcall_end":
      return { type, contentIndex, toolCall: block as ToolCall, partial };
    case "part":
      return { type, contentIndex, part: delta.part, partial };
    case "text_delta":
    case "thinking_delta":
    case "toolcall_delta":
      return { type, contentIndex, delta: delta.delta, partial };
    default:
      return unreachable(type);
  }
}
