import type { Span } from "@opentelemetry/api";
import type {
  Context,
  Message,
  MessageSnake,
  RequestOptions,
  StreamDelta,
  ToolResultMessage,
} from "@turnwire/types/chat";
import {
  createUIMessageStreamResponse,
  type UIMessage,
  type UIMessageChunk,
  type UIMessageStreamWriter,
} from "ai";
import { fromUIMessages, toUIMessageStream, toUIMessages } from "./ai-sdk/index.js";
import { fromSpanAttributes, toSpanAttributes } from "./otel/index.js";

declare const messages: (Message | MessageSnake)[];
declare const uiMessages: UIMessage[];
declare const loop: AsyncIterable<StreamDelta | ToolResultMessage>;
declare const writer: UIMessageStreamWriter;
declare const span: Span;
declare const context: Context;
declare const options: RequestOptions;

toUIMessages(messages).value satisfies UIMessage[];
fromUIMessages(uiMessages).value satisfies Message[];
toUIMessageStream(loop) satisfies ReadableStream<UIMessageChunk>;
createUIMessageStreamResponse({ stream: toUIMessageStream(loop) });
writer.merge(toUIMessageStream(loop));
// @ts-expect-error: a user's turn is no part of a reply's stream
toUIMessageStream([{ role: "user", content: "Hi", timestamp: 0 }]);

span.setAttributes(toSpanAttributes({ context, options }).value);
toSpanAttributes({ options: { model: "gpt-5", max_tokens: 9 } });
toSpanAttributes(fromSpanAttributes({}).value);
