import { partsOf } from "@turnwire/core";
import { MessageSchema } from "@turnwire/validators/chat";
import { validateUIMessages } from "ai";
import { describe, expect, test } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { assemble, overTheWire } from "#support/streams";
import { receive } from "#test/browser";
import { TRUSTING } from "#test/conversations";
import { messagesValidator } from "#test/otel-schema";
import { fromUIMessages, toUIMessageStream, toUIMessages } from "./ai-sdk/index.js";
import { fromSpanAttributes, toSpanAttributes } from "./otel/index.js";

const FORMATS = ["anthropic", "bedrock", "gemini", "openai-chat", "openai-responses"];

async function throughBrowser(messages) {
  const sent = overTheWire(toUIMessages(messages, TRUSTING).value);
  return fromUIMessages(await validateUIMessages({ messages: sent }), TRUSTING);
}

/** What a span must keep of a message: all that a model reads. */
function contentOf(message) {
  const parts = partsOf(message).map((part) => [
    part.text ?? part.thinking ?? part.data ?? part.url ?? part.fileId ?? part.arguments,
    part.id,
    part.kind,
  ]);
  return [message.role, message.toolCallId, message.isError, parts];
}

/** Each exchange as Turnwire reads it. `deltas` is there if the reply was streamed. */
async function readTraffic(format) {
  const { fromRequest, fromResponse, fromStream } = await import(
    `../../providers/src/${format}/index.ts`
  );
  return corpusRecords(`traffic/${format}.jsonl`).map(
    ({ source, request, response, events, provider, model }) => {
      const read = request && fromRequest(request, { provider, model });
      const deltas = events && [...fromStream(events, { provider, model })];
      const reply = deltas
        ? assemble(deltas)
        : response && fromResponse(response, { provider, model }).value;
      return {
        source,
        deltas,
        ...overTheWire({ context: read?.value, options: read?.options, reply }),
      };
    },
  );
}

describe.skipIf(noCorpus).each(FORMATS)("recorded traffic: %s", (format) => {
  test("each conversation comes back from the browser unchanged", async () => {
    for (const { source, context, reply } of await readTraffic(format)) {
      const messages = [...(context?.messages ?? []), ...(reply ? [reply] : [])];
      expect(await throughBrowser(messages), source).toEqual({ value: messages, losses: [] });
    }
  });

  test("each reply comes back from a UI stream unchanged", async () => {
    for (const { source, deltas, reply } of await readTraffic(format)) {
      if (!reply) continue;
      const messages = await receive(toUIMessageStream(deltas ?? [reply]));
      expect(fromUIMessages(messages), source).toEqual({ value: [reply], losses: [] });
    }
  });

  test("each span fits the conventions' schema, and gives back content and counts", async () => {
    const validate = messagesValidator();
    const summarize = ({ context, reply }) => ({
      systemPrompt: context?.systemPrompt ?? "",
      messages: context?.messages.map(contentOf) ?? [],
      tools: context?.tools.map(({ name, parameters }) => [name, parameters]) ?? [],
      reply: reply && [contentOf(reply), reply.stopReason, reply.responseId],
      usage: ["input", "output", "cacheRead", "cacheWrite"].map((key) => reply?.usage[key]),
    });
    for (const { source, deltas, ...exchange } of await readTraffic(format)) {
      const { value } = toSpanAttributes(exchange, { includeContent: true });
      for (const name of ["gen_ai.input.messages", "gen_ai.output.messages"]) {
        expect(validate(JSON.parse(value[name] ?? "[]")), source).toBeNull();
      }
      const back = fromSpanAttributes(value);
      expect(back.losses, source).toEqual([]);
      expect(summarize(back.value), source).toEqual(summarize(exchange));
    }
  });
});

test.skipIf(noCorpus)("an agent's log, in snake_case, comes back from the browser", async () => {
  const messages = corpusRecords("pi/messages.snake.jsonl");
  const { value } = await throughBrowser(messages);
  expect(value).toEqual(messages.map((message) => MessageSchema.parse(message)));
});
