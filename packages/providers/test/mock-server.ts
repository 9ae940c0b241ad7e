import { once } from "node:events";
import * as http from "node:http";
import * as http2 from "node:http2";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { onTestFinished } from "vitest";

/**
 * A loopback server that lives as long as the test. `answer(body, request)` gives each `Response`.
 * The AWS SDK speaks only HTTP/2.
 */
export async function startMock(answer, { isHttp2 = false } = {}) {
  const bodies = [];
  const sockets = [];
  const server = (isHttp2 ? http2 : http).createServer(async (request, response) => {
    bodies.push(await json(request));
    const { status, headers, body } = answer(bodies.at(-1), request);
    response.writeHead(status, Object.fromEntries(headers));
    // The client may leave early.
    await pipeline(Readable.fromWeb(body), response).catch(() => {});
  });
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, bodies };
}

export const streamed = (body, type = "text/event-stream") =>
  new Response(body, { headers: { "content-type": type } });
