// Serves Anthropic's Messages API from any OpenAI-compatible upstream:
//   OPENAI_BASE_URL=http://localhost:11434/v1 OPENAI_API_KEY=none MODEL=qwen3 npx tsx main.ts
import { createServer, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import OpenAI from "openai";
import type { Loss } from "turnwire/core";
import { translateRequest, translateResponse, translateStream } from "turnwire/providers";
import { toSSE } from "turnwire/providers/anthropic";
import { ValidationError } from "turnwire/validators";

const { MODEL: model, PORT: port = "8787" } = process.env;
const upstream = new OpenAI({ maxRetries: 0 }).chat.completions;
const onLoss = ({ path, reason }: Loss) => console.warn(`${path.join(".")}: ${reason}`);

async function answer(request: IncomingMessage, signal: AbortSignal): Promise<Response> {
  if (request.url?.split("?")[0] !== "/v1/messages") return failure(404, "No such route");
  const body = JSON.parse(await text(request));
  const sent = translateRequest(body, { from: "anthropic", to: "openai-chat", model });
  sent.losses.forEach(onLoss);
  const params = sent.value as unknown as OpenAI.ChatCompletionCreateParamsNonStreaming;
  const back = { from: "openai-chat", to: "anthropic", toolNames: sent.toolNames } as const;

  if (body.stream) {
    const streaming = { stream: true, stream_options: { include_usage: true } } as const;
    const chunks = await upstream.create({ ...params, ...streaming }, { signal });
    const events = toSSE(translateStream(chunks, { ...back, onLoss }));
    return new Response(events, { headers: { "content-type": "text/event-stream" } });
  }
  const { value, losses } = translateResponse(await upstream.create(params, { signal }), back);
  losses.forEach(onLoss);
  return Response.json(value, { status: value.type === "error" ? 502 : 200 });
}

function failure(status: number, message: string): Response {
  const type = status < 500 ? "invalid_request_error" : "api_error";
  return Response.json({ type: "error", error: { type, message } }, { status });
}

export const server = createServer(async (request, response) => {
  const client = new AbortController();
  response.on("close", () => client.abort());
  const { status, headers, body } = await answer(request, client.signal).catch((error) => {
    const isBadInput = error instanceof ValidationError || error instanceof SyntaxError;
    return failure(error.status ?? (isBadInput ? 400 : 502), error.message);
  });
  response.writeHead(status, Object.fromEntries(headers));
  // This fails only when the client has left.
  await pipeline(body ?? [], response).catch(() => {});
}).listen(Number(port), "127.0.0.1");
