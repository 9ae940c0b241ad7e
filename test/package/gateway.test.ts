import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { userFolder } from "#support/installed-project";
import { typeErrors } from "#support/type-check";
import { startMock, streamed } from "../../packages/providers/test/mock-server.js";
import { chatChunk } from "../../packages/providers/test/samples.js";
import { anthropicAt } from "../../packages/providers/test/sdk-clients.js";

/** Starts the example in front of a mock upstream, and gives Anthropic's SDK as its client. */
async function startGateway(answer) {
  const { url, bodies } = await startMock(answer);
  const env = { OPENAI_BASE_URL: url, OPENAI_API_KEY: "unused", MODEL: "local", PORT: "0" };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const { server } = await import(join(userFolder().folder, "examples/gateway/main.ts"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  if (!server.listening) await once(server, "listening");
  return { api: anthropicAt(`http://127.0.0.1:${server.address().port}`).messages, bodies };
}

const sse = (...chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("");
const question = { role: "user", content: "When is high tide in Brest?" };
const request = { model: "claude", max_tokens: 99, messages: [question] };

test("the example gateway compiles", () => {
  const { folder } = userFolder({ "main.ts": 'import "./examples/gateway/main.js";' });
  expect(typeErrors(folder)).toBe("");
});

test("it serves a streamed tool loop, and gives a renamed tool its own name back", async () => {
  // Anthropic takes names of up to 128 characters, and OpenAI of up to 64.
  const name = `tides_${"of_the_sea_".repeat(7)}`;
  const usage = { prompt_tokens: 30, completion_tokens: 7 };
  const callChunk = (piece) => chatChunk({ tool_calls: [{ index: 0, ...piece }] });
  const { api, bodies } = await startGateway(({ messages, tools }) =>
    streamed(
      messages.length === 1
        ? sse(
            chatChunk({ role: "assistant", content: "Looking." }),
            callChunk({ id: "c1", function: { name: tools[0].function.name, arguments: '{"po' } }),
            callChunk({ function: { arguments: 'rt":"Brest"}' } }),
            { ...chatChunk({}, { finish_reason: "tool_calls" }), usage },
          )
        : sse(
            chatChunk({ content: "At " }),
            chatChunk({ content: "2." }, { finish_reason: "stop" }),
          ),
    ),
  );
  const tools = [{ name, input_schema: { type: "object" } }];

  const first = await api.stream({ ...request, tools }).finalMessage();
  expect(first).toMatchObject({
    content: [{ text: "Looking." }, { type: "tool_use", id: "c1", name, input: { port: "Brest" } }],
    stop_reason: "tool_use",
    usage: { input_tokens: 30, output_tokens: 7 },
  });

  const messages = [
    question,
    { role: "assistant", content: first.content },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: "14:05" }] },
  ];
  expect(await api.stream({ ...request, tools, messages }).finalText()).toBe("At 2.");

  const sentName = bodies[0].tools[0].function.name;
  expect(sentName).toMatch(/^\w{1,64}$/);
  expect(bodies[1]).toMatchObject({
    model: "local",
    stream: true,
    messages: [
      question,
      { tool_calls: [{ id: "c1", function: { name: sentName, arguments: '{"port":"Brest"}' } }] },
      { role: "tool", tool_call_id: "c1", content: "14:05" },
    ],
  });
});

test("it serves a whole response, and passes errors on with their status", async () => {
  const answers = [
    Response.json({ choices: [{ message: { content: "At 2." }, finish_reason: "stop" }] }),
    Response.json({ error: { message: "Slow down" } }, { status: 429 }),
  ];
  const { api } = await startGateway(() => answers.shift());
  expect((await api.create(request)).content).toEqual([{ type: "text", text: "At 2." }]);
  await expect(api.create(request)).rejects.toThrow(/^429 .*Slow down/);
  await expect(api.create({ ...request, messages: [7] })).rejects.toThrow(/^400 .*messages/);
});

test("it closes the upstream when the client cancels", async () => {
  const cancel = vi.fn();
  const start = (controller) => controller.enqueue(Buffer.from(sse(chatChunk({ content: "At" }))));
  const { api } = await startGateway(() => streamed(new ReadableStream({ start, cancel })));
  const stream = api.stream(request);
  stream.on("text", () => stream.abort());
  await expect(stream.done()).rejects.toThrow("aborted");
  await vi.waitFor(() => expect(cancel).toHaveBeenCalled(), { timeout: 20_000 });
});
