import { describe, expect, it } from "vitest";
import { image, result, text, tool, user } from "#test/conversations";
import { startMock } from "#test/mock-server";
import { assembleAsync, blocksOf, FORMATS } from "#test/replies";
import { brokenRules } from "#test/rules";
import { SAMPLES } from "#test/samples";
import { anthropicAt, framed, geminiAt, openAIAt } from "#test/sdk-clients";

const options = { model: "thinker", maxTokens: 100 };

/** Each sends a body with the vendor's own SDK, and returns the SDK's response or stream. */
const SEND = {
  anthropic: (url, body, stream) => anthropicAt(url).messages.create({ ...body, stream }),
  "openai-chat": (url, body, stream) => openAIAt(url).chat.completions.create({ ...body, stream }),
  "openai-responses": (url, body, stream) => openAIAt(url).responses.create({ ...body, stream }),
  gemini(baseUrl, body, stream) {
    const { models } = geminiAt(baseUrl);
    return stream ? models.generateContentStream(body) : models.generateContent(body);
  },
};

/** Answers each request with the next of `answers`: a list as server-sent events, else as JSON. */
const serve = (name, ...answers) =>
  startMock(() => {
    const answer = answers.shift();
    return Array.isArray(answer) ? framed(name, answer) : Response.json(answer);
  });

/** The SDKs' helpers build a message of their own out of the very events that they yield. */
const HELPERS = {
  anthropic: (url, body) => anthropicAt(url).messages.stream(body),
  "openai-chat": (url, body) => openAIAt(url).chat.completions.stream(body),
};

it.each(Object.keys(HELPERS))(
  "a slow reader gets each block once from the helper of %s",
  async (name) => {
    const { fromResponse, fromStream, toRequest } = FORMATS[name];
    const { url } = await serve(name, SAMPLES[name].events);
    const stream = HELPERS[name](url, toRequest({ messages: [user("Hi")] }, options).value);
    const events = stream[Symbol.asyncIterator]();
    await stream.done();
    const reply = await assembleAsync(fromStream({ [Symbol.asyncIterator]: () => events }));
    expect(reply).toEqual(fromResponse(SAMPLES[name].response).value);
  },
);

describe.each(Object.entries(SEND))("the official SDK for %s", (name, send) => {
  const { fromResponse, fromStream, toRequest, toSdkRequest = toRequest } = FORMATS[name];
  const { response, events, error, turn, replyIn } = SAMPLES[name];
  const expected = fromResponse(response, options).value;
  const context = {
    systemPrompt: "Be brief.",
    tools: [tool("weather")],
    messages: [user([text("Where?"), image()])],
  };
  const withoutPrompt = ({ systemPrompt, ...rest }) => rest;

  it("streams a reply, and sends it back as it came", async () => {
    const { url, bodies } = await serve(name, events, response);
    const stream = await send(url, toSdkRequest(context, options).value, true);
    const reply = await assembleAsync(fromStream(stream, options));
    expect(reply).toEqual(expected);

    const [{ id }] = blocksOf(reply, "toolCall");
    const next = { ...withoutPrompt(context), messages: [...context.messages, reply, result(id)] };
    const answer = await send(url, toSdkRequest(next, options).value, false);
    expect(fromResponse(answer, options)).toEqual({ value: expected, losses: [] });

    expect(bodies).toMatchObject([context, next].map((sent) => toRequest(sent, options).value));
    expect(replyIn(bodies[1])).toEqual(turn);
    expect(bodies.flatMap((body) => brokenRules(name, body, options))).toEqual([]);
  });

  it("ends in an error, with what had arrived, when the provider fails part-way", async () => {
    const { url } = await serve(name, [...events.slice(0, -1), error]);
    const stream = await send(url, toSdkRequest(context, options).value, true);
    expect(await assembleAsync(fromStream(stream, options))).toMatchObject({
      content: expected.content,
      stopReason: "error",
      errorMessage: "Try later",
    });
  });
});
