import {
  AbstractChat,
  createUIMessageStreamResponse,
  DefaultChatTransport,
  readUIMessageStream,
  validateUIMessages,
} from "ai";
import { overTheWire } from "#support/streams";

/** The message that the SDK's transport and reader make of a stream, as it is sent back. */
export async function receive(stream, message?) {
  const transport = new DefaultChatTransport({
    fetch: async () => createUIMessageStreamResponse({ stream }),
  });
  const chunks = await transport.sendMessages({ chatId: "chat", messages: [] });
  const [forReader, forErrors] = chunks.tee();
  const errors = [];
  for await (message of readUIMessageStream({
    message,
    stream: forReader,
    onError: (e) => errors.push(e),
  }));
  // The reader reports an `error` chunk and a chunk that it cannot apply in the same way.
  const expected = (await collect(forErrors)).filter(({ type }) => type === "error");
  if (errors.length > expected.length) throw errors.at(-1);
  return validateUIMessages({ messages: overTheWire([message]) });
}

export async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

/** What `useChat` wraps, with its state in a plain object. */
export class Chat extends AbstractChat {
  constructor(options) {
    const state = {
      status: "ready",
      messages: [],
      pushMessage: (message) => state.messages.push(message),
      popMessage: () => state.messages.pop(),
      replaceMessage: (index, message) => state.messages.splice(index, 1, message),
      snapshot: (value) => structuredClone(value),
    };
    super({ ...options, state });
  }
}
