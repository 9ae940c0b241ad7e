import { ContextSchema } from "@turnwire/validators/chat";
import { describe, expect, it } from "vitest";
import { canonicalBody } from "#support/canonical-body";
import { noCorpus } from "#support/corpus";
import { result, user } from "#test/conversations";
import { blocksOf, FORMATS } from "#test/replies";
import { distinct, exchangesOf, replyOf } from "#test/traffic";

import { detectFormat } from "./index.js";

/** For each format, the key of a request's turns, and the turns that send a response back. */
const REPLAYS = {
  anthropic: ["messages", ({ content }) => [{ role: "assistant", content }]],
  bedrock: ["messages", ({ output }) => [output.message]],
  gemini: ["contents", ({ candidates }) => [{ ...candidates[0].content, role: "model" }]],
  "openai-responses": ["input", ({ output }) => output],
};

describe.skipIf(noCorpus).each(Object.keys(FORMATS))("the recorded traffic of %s", (name) => {
  const { fromRequest, toRequest } = FORMATS[name];
  const exchanges = exchangesOf(name);
  const requests = distinct(
    exchanges.filter(({ request }) => request),
    ({ request }) => request,
  );

  it("has requests that come back the same", () => {
    for (const { request, provider, model, source } of requests) {
      const { value, options } = fromRequest(request, { provider, model });
      const written = toRequest(ContextSchema.toSnakeCase(value), { ...options, provider, model });
      expect(canonicalBody(name, written.value), source).toEqual(canonicalBody(name, request));
    }
  });

  // Chat's vendors each take back other keys of their responses.
  it.runIf(name in REPLAYS)("has responses that go back to their model as they came", () => {
    const [key, turnsOf] = REPLAYS[name];
    for (const exchange of exchanges.filter(({ response }) => response)) {
      const { response, provider, model, source } = exchange;
      const reply = replyOf(exchange).value;
      const wasDeclined = reply.content.some(({ kind }) => kind === "fallback");
      const endsInThinking = reply.content.at(-1)?.type === "thinking";
      if (!/stop|toolUse/.test(reply.stopReason) || wasDeclined || endsInThinking) continue;
      const results = blocksOf(reply, "toolCall").map(({ id }) => result(id));
      const { value } = toRequest(
        { messages: [user("Hi"), reply, ...results, user("More")] },
        { provider, model },
      );
      const expected = turnsOf(response);
      const [sent, given] = [value[key].slice(1, 1 + expected.length), expected].map((turns) =>
        canonicalBody(name, { [key]: turns }),
      );
      expect(sent, source).toEqual(given);
    }
  });

  it("is told from the other formats", () => {
    for (const { request, response, events, source } of exchanges) {
      // A bare error has no marks of a format.
      if (!response?.error) expect(detectFormat(response ?? events[0]), source).toBe(name);
      if (request) expect(detectFormat(request), source).toBe(name);
    }
  });
});
