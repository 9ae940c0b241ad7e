// Each vendor's own SDK as a client of a loopback server. `stream` goes through the SDK's
// accumulator where it has one. Both calls give the text and the calls that the SDK saw.
import Anthropic from "@anthropic-ai/sdk";
import {
  BedrockRuntimeClient,
  ConverseCommand,
  ConverseStreamCommand,
} from "@aws-sdk/client-bedrock-runtime";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { startMock, streamed } from "./mock-server.js";
import { collect, FORMATS, summaryOf } from "./replies.js";

const settings = (baseURL) => ({ baseURL, apiKey: "unused", maxRetries: 0 });

export const anthropicAt = (url) => new Anthropic({ ...settings(url), authToken: null });
export const openAIAt = (url) => new OpenAI(settings(url));
export const geminiAt = (baseUrl) =>
  new GoogleGenAI({ apiKey: "unused", vertexai: false, httpOptions: { baseUrl } });
export const bedrockAt = (endpoint) =>
  new BedrockRuntimeClient({
    endpoint,
    region: "us-east-1",
    credentials: { accessKeyId: "unused", secretAccessKey: "unused" },
    authSchemePreference: ["sigv4"],
    defaultsMode: "standard",
    retryMode: "standard",
    maxAttempts: 1,
    useDualstackEndpoint: false,
    useFipsEndpoint: false,
    userAgentAppId: "tests",
  });

const model = "any";
const messages = [{ role: "user", content: "Hi" }];
const ofType = (list, type) => list.filter((each) => each.type === type);
const join = (list) => list.map(({ text = "" }) => text).join("");

function anthropic(url) {
  const api = anthropicAt(url).messages;
  const request = { model, messages, max_tokens: 9 };
  const summarize = ({ content }) => ({
    text: join(ofType(content, "text")),
    calls: ofType(content, "tool_use").map(({ name, input }) => [name, input]),
  });
  return {
    create: () => api.create(request).then(summarize),
    stream: () => api.stream(request).finalMessage().then(summarize),
  };
}

function chat(url) {
  const api = openAIAt(url).chat.completions;
  const summarize = ({ choices: [{ message }] }) => ({
    // Mistral's content is a list.
    text: Array.isArray(message.content)
      ? join(message.content)
      : (message.content ?? "") + (message.refusal ?? "") + (message.audio?.transcript ?? ""),
    calls: (message.tool_calls ?? [])
      .filter((call) => call.function ?? call.custom)
      .map(({ function: fn, custom }) =>
        fn ? [fn.name, JSON.parse(fn.arguments)] : [custom.name, { input: custom.input }],
      ),
  });
  return {
    create: () => api.create({ model, messages }).then(summarize),
    stream: () => api.stream({ model, messages }).finalChatCompletion().then(summarize),
  };
}

function responses(url) {
  const api = openAIAt(url).responses;
  const summarize = ({ output, error }) => {
    // This API states a failure in the response, and the SDK does not throw it.
    if (error) throw new Error(error.message);
    const parts = ofType(output, "message").flatMap(({ content }) => content);
    return {
      text: parts.map(({ text, refusal }) => text ?? refusal).join(""),
      calls: output
        .filter(({ type }) => type === "function_call" || type === "custom_tool_call")
        .map(({ name, arguments: json, input }) => [name, json ? JSON.parse(json) : { input }]),
    };
  };
  async function stream() {
    const events = api.stream({ model, input: "Hi" });
    const pieces = [];
    for await (const event of events) {
      if (/(output_text|refusal)\.delta/.test(event.type)) pieces.push(event);
    }
    pieces.sort((a, b) => a.output_index - b.output_index || a.content_index - b.content_index);
    // The last event states everything again, which would hide a fault in the deltas.
    const { text, calls } = summarize(await events.finalResponse());
    const live = pieces.map(({ delta }) => delta).join("");
    return { text, calls, ...(live !== text && { live }) };
  }
  return { create: () => api.create({ model, input: "Hi" }).then(summarize), stream };
}

function gemini(url) {
  const api = geminiAt(url).models;
  const request = { model, contents: "Hi" };
  const summarize = (chunks) => {
    const parts = chunks.flatMap(({ candidates }) => candidates[0].content?.parts ?? []);
    return {
      text: join(parts.filter(({ thought }) => !thought)),
      calls: parts.flatMap(({ functionCall: call }) => (call ? [[call.name, call.args]] : [])),
    };
  };
  return {
    create: async () => summarize([await api.generateContent(request)]),
    stream: async () => summarize(await collect(await api.generateContentStream(request))),
  };
}

function bedrock(url) {
  const client = bedrockAt(url);
  const request = { modelId: model, messages: [{ role: "user", content: [{ text: "Hi" }] }] };
  const summarize = (blocks) => ({
    text: join(blocks.flatMap((block) => block.citationsContent?.content ?? block)),
    calls: blocks
      .filter(({ toolUse }) => toolUse && toolUse.type !== "server_tool_use")
      .map(({ toolUse: { name, input } }) => [name, input]),
  });
  async function stream() {
    const blocks = [];
    for await (const event of (await client.send(new ConverseStreamCommand(request))).stream) {
      const { contentBlockIndex: at, start, delta } = Object.values(event)[0];
      if (at === undefined) continue;
      blocks[at] ??= { text: "", json: "", ...start };
      blocks[at].text += delta?.text ?? "";
      blocks[at].json += delta?.toolUse?.input ?? "";
      if (event.contentBlockStop && blocks[at].toolUse)
        blocks[at].toolUse.input = JSON.parse(blocks[at].json || "{}");
    }
    return summarize(blocks);
  }
  const create = async () =>
    summarize((await client.send(new ConverseCommand(request))).output.message.content);
  return { create, stream };
}

const CLIENTS = { anthropic, bedrock, gemini, "openai-chat": chat, "openai-responses": responses };

/** A format's events in its own framing. */
export const framed = (name, events) =>
  name === "bedrock"
    ? streamed(FORMATS.bedrock.toEventStream(events), "application/vnd.amazon.eventstream")
    : streamed(FORMATS[name].toSSE(events));

/** Serves what `toStream` or `toResponse` writes to the format's SDK. */
export async function sdkReader(name) {
  const { toStream, toResponse } = FORMATS[name];
  let next: Response;
  const { url } = await startMock(() => next, { isHttp2: name === "bedrock" });
  const client = CLIENTS[name](url);
  return {
    stream(deltas) {
      next = framed(name, [...toStream(deltas)]);
      return client.stream();
    },
    create(message, status = 200) {
      next = Response.json(toResponse(message).value, { status });
      return client.create();
    },
  };
}

/** What a format's SDK client should see. It leaves out the format's other kinds of call. */
export function expectedBy(name, { content }) {
  const isOtherKind = ({ providerData }) =>
    (providerData?.[name]?.["~type"] ?? "custom_tool_call") !== "custom_tool_call";
  return summaryOf({ content: content.filter((block) => !isOtherKind(block)) });
}
