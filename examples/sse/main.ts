// A local server streams an answer as server-sent events, and a client assembles it.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { createAssembler, fromSSE, toDeltas, toSSE } from "turnwire/core";
import type { AssistantMessageEvent, TextContent } from "turnwire/types/chat";
import { AssistantMessageSchema } from "turnwire/validators/chat";

/** Stands in for a model. Like a real client library, it keeps changing one shared `partial`. */
async function* answer(): AsyncGenerator<AssistantMessageEvent> {
  const partial = AssistantMessageSchema.parse({ model: "example", stopReason: "pending" });
  yield { type: "start", partial };

  const block: TextContent = { type: "text", text: "" };
  partial.content.push(block);
  yield { type: "text_start", contentIndex: 0, partial };
  for (const delta of ["High tide ", "in Brest ", "is at 14:05 🌊"]) {
    await setTimeout(50);
    block.text += delta;
    yield { type: "text_delta", contentIndex: 0, delta, partial };
  }
  yield { type: "text_end", contentIndex: 0, content: block.text, partial };

  const message = { ...partial, stopReason: "stop", responseId: "msg_1" } as const;
  yield { type: "done", reason: "stop", message };
}

// Where a handler returns a Response, as in Hono or Next.js: new Response(toSSE(...), { headers }).
const server = createServer((_request, response) => {
  response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-cache" });
  pipeline(toSSE(toDeltas(answer())), response).catch(console.error);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = server.address() as AddressInfo;

// The client runs in a browser as it is.
const response = await fetch(`http://127.0.0.1:${port}/`);
if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);

const assembler = createAssembler();
for await (const delta of fromSSE(response.body)) {
  assembler.push(delta);
  const [block] = assembler.message.content;
  if (delta.type === "text_delta" && block?.type === "text") console.log(block.text);
}
const { responseId, stopReason } = assembler.finish();
console.log(`${responseId} ended with ${stopReason}`);

server.close();
