// Serves Anthropic's Messages, OpenAI's Chat and OpenAI's Responses from one upstream:
//   OPENAI_BASE_URL=http://localhost:11434/v1 PROVIDER=ollama MODEL=qwen3 npx tsx main.ts
// UPSTREAM names another format than openai-chat. PROVIDER says who serves it, if not its vendor.
import { createServer, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { Loss } from "turnwire/core";
import {
  type Events,
  type FormatName,
  translateRequest,
  translateResponse,
  translateStream,
} from "turnwire/providers";
import * as anthropic from "turnwire/providers/anthropic";
import * as bedrock from "turnwire/providers/bedrock";
import * as gemini from "turnwire/providers/gemini";
import * as chat from "turnwire/providers/openai-chat";
import * as responses from "turnwire/providers/openai-responses";

const { UPSTREAM = "openai-chat", PROVIDER: provider, MODEL, PORT = "8787" } = process.env;
const upstream = UPSTREAM as FormatName;
// ANTHROPIC, BEDROCK, GEMINI or OPENAI
const vendor = UPSTREAM.replace(/-.*/, "").toUpperCase();
const { [`${vendor}_BASE_URL`]: baseUrl, [`${vendor}_API_KEY`]: key = "" } = process.env;
if (!baseUrl) throw new Error(`Set ${vendor}_BASE_URL and ${vendor}_API_KEY`);

const READERS = {
  anthropic: anthropic.fromSSE,
  bedrock: bedrock.fromEventStream,
  gemini: gemini.fromSSE,
  "openai-chat": chat.fromSSE,
  "openai-responses": responses.fromSSE,
};

interface Call {
  model: string;
  stream: boolean;
  signal: AbortSignal;
  /** Anthropic refuses the keys of a beta without this header. */
  betas: string | undefined;
}

function askUpstream(body: object, { model, stream, signal, betas }: Call) {
  const post = (path: string, headers: Record<string, string>, streaming = {}) =>
    fetch(baseUrl + path, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ ...body, ...(stream && streaming) }),
      signal,
    });
  const [id, bearer] = [encodeURIComponent(model), { authorization: `Bearer ${key}` }];
  switch (upstream) {
    case "anthropic":
      return post(
        "/v1/messages",
        {
          "x-api-key": key,
          "anthropic-version": "2023-06-01",
          ...(betas && { "anthropic-beta": betas }),
        },
        { stream },
      );
    case "bedrock":
      return post(`/model/${id}/${stream ? "converse-stream" : "converse"}`, bearer);
    case "gemini": {
      const method = stream ? "streamGenerateContent?alt=sse" : "generateContent";
      return post(`/v1beta/models/${id}:${method}`, { "x-goog-api-key": key });
    }
    case "openai-chat":
      return post("/chat/completions", bearer, { stream, stream_options: { include_usage: true } });
    case "openai-responses":
      return post("/responses", bearer, { stream });
  }
}

const onLoss = ({ path, reason }: Loss) => console.warn(JSON.stringify(path.join(".")), reason);

/** The handler for the clients of one format. */
function serve<Client extends FormatName>(
  client: Client,
  toSSE: (events: AsyncIterable<Events[Client]>) => ReadableStream<Uint8Array>,
) {
  return async (incoming: IncomingMessage, signal: AbortSignal): Promise<Response> => {
    let isAccepted = false;
    try {
      const request = (await json(incoming)) as { model: string; stream?: boolean };
      const [model, stream] = [MODEL ?? request.model, request.stream === true];
      const sent = translateRequest(request, { from: client, to: upstream, model, provider });
      sent.losses.forEach(onLoss);
      isAccepted = true;
      const betas = incoming.headers["anthropic-beta"]?.toString();
      const reply = await askUpstream(sent.value, { model, stream, signal, betas });

      // With the client's request, calls go back as it declared them. Nothing is stored.
      const back = { from: upstream, fromModel: model, provider, to: client, request };
      if (stream && reply.ok) {
        const events = translateStream(READERS[upstream](reply.body), { ...back, onLoss, signal });
        return new Response(toSSE(events), { headers: { "content-type": "text/event-stream" } });
      }
      const body = await reply.json().catch(() => undefined);
      const { value, status, losses } = translateResponse(body, { ...back, status: reply.status });
      losses.forEach(onLoss);
      const delay = reply.headers.get("retry-after");
      return Response.json(value, { status, headers: delay ? { "retry-after": delay } : {} });
    } catch (thrown) {
      // A fault of the request is explained. Any other may hold secrets, and is only logged.
      if (isAccepted) console.error(thrown);
      const [status, message] = isAccepted ? [502, "The upstream failed."] : [400, String(thrown)];
      const { value } = translateResponse({ message }, { from: upstream, to: client, status });
      return Response.json(value, { status });
    }
  };
}

const ROUTES = new Map([
  ["/v1/messages", serve("anthropic", anthropic.toSSE)],
  ["/v1/chat/completions", serve("openai-chat", chat.toSSE)],
  ["/v1/responses", serve("openai-responses", responses.toSSE)],
]);

export const server = createServer(async (incoming, response) => {
  const answer = ROUTES.get(incoming.url?.split("?")[0] ?? "");
  if (!answer) return void response.writeHead(404).end();
  const leaving = new AbortController();
  response.on("close", () => leaving.abort());
  const { status, headers, body } = await answer(incoming, leaving.signal);
  response.writeHead(status, Object.fromEntries(headers));
  // The connection is closed if the client has left, or the upstream's events cannot be read.
  await pipeline(body ?? [], response).catch((thrown) => console.error(String(thrown)));
}).listen(Number(PORT), "127.0.0.1");
