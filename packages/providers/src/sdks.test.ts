import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { describe, expect, it, onTestFinished } from "vitest";
import { image, result, text, tool, user } from "../test/conversations.js";
import { assembleAsync, blocksOf, FORMATS } from "../test/replies.js";
import { brokenRules } from "../test/rules.js";
import { SAMPLES } from "../test/samples.js";

const options = { model: "thinker", maxTokens: 100 };
const settings = (baseURL) => ({ baseURL, apiKey: "unused", maxRetries: 0 });

/** Each sends a body with the vendor's own SDK, and returns the SDK's response or stream. */
const SEND = {
  anthropic: (url, body, stream) =>
    new Anthropic({ ...settings(url), authToken: null }).messages.create({ ...body, stream }),
  "openai-chat": (url, body, stream) =>
    new OpenAI(settings(url)).chat.completions.create({ ...body, stream }),
  "openai-responses": (url, body, stream) =>
    new OpenAI(settings(url)).responses.create({ ...body, stream }),
  gemini(baseUrl, body, stream) {
    const { models } = new GoogleGenAI({
      apiKey: "unused",
      vertexai: false,
      httpOptions: { baseUrl },
    });
    return stream ? models.generateContentStream(body) : models.generateContent(body);
  },
};

/** Answers each request with the next of `answers`: a list as server-sent events, else as JSON. */
async function startMock(...answers) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(await json(request));
    const answer = answers.shift();
    const isStream = Array.isArray(answer);
    response.setHeader("content-type", isStream ? "text/event-stream" : "application/json");
    for (const event of isStream ? answer : []) {
      response.write(
        `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
      );
    }
    response.end(isStream ? "" : JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, bodies };
}

/** The SDKs' helpers build a message of their own out of the very events that they yield. */
const HELPERS = {
  anthropic: (url, body) =>
    new Anthropic({ ...settings(url), authToken: null }).messages.stream(body),
  "openai-chat": (url, body) => new OpenAI(settings(url)).chat.completions.stream(body),
};

it.each(Object.keys(HELPERS))(
  "a slow reader gets each block once from the helper of %s",
  async (name) => {
    const { fromResponse, fromStream, toRequest } = FORMATS[name];
    const { url } = await startMock(SAMPLES[name].events);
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
    const { url, bodies } = await startMock(events, response);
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
    const { url } = await startMock([...events.slice(0, -1), error]);
    const stream = await send(url, toSdkRequest(context, options).value, true);
    expect(await assembleAsync(fromStream(stream, options))).toMatchObject({
      content: expected.content,
      stopReason: "error",
      errorMessage: "Try later",
    });
  });
});
