import { once } from "node:events";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { userFolder } from "#support/installed-project";
import { typeErrors } from "#support/type-check";
import { startMock, streamed } from "../../packages/providers/test/mock-server.js";
import { chatChunk } from "../../packages/providers/test/samples.js";
import { anthropicAt, framed } from "../../packages/providers/test/sdk-clients.js";
import { CLIENTS } from "./gateway/clients.js";
import { ANSWER, refusals, thought, UPSTREAMS } from "./gateway/upstreams.js";

let example: string;
beforeAll(() => {
  example = join(userFolder().folder, "examples/gateway/main.ts");
  // The gateway prints each loss.
  vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterAll(() => vi.restoreAllMocks());

/** Starts the example in front of a stand-in, both on loopback, and gives its URL. */
async function startGateway(upstream, answer) {
  const { url } = await startMock(answer);
  const vendor = upstream.replace(/-.*/, "").toUpperCase();
  const env = {
    UPSTREAM: upstream,
    PORT: "0",
    PROVIDER: undefined,
    [`${vendor}_BASE_URL`]: url,
    [`${vendor}_API_KEY`]: "upstream-key",
    ...UPSTREAMS[upstream].env,
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  vi.resetModules();
  const { server } = await import(example);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  if (!server.listening) await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** What tells each kind of error apart, on the error that the client's SDK raises. */
const ERRORS = {
  anthropic: {
    rateLimit: { error: { type: "error", error: { type: "rate_limit_error" } } },
    // Claude Code compacts its history when it sees these words.
    overflow: {
      error: {
        error: {
          type: "invalid_request_error",
          message: expect.stringMatching(/prompt is too long/i),
        },
      },
    },
  },
  "openai-chat": {
    rateLimit: { code: "rate_limit_exceeded" },
    overflow: { code: "context_length_exceeded" },
  },
  "openai-responses": {
    rateLimit: { code: "rate_limit_exceeded" },
    overflow: { code: "context_length_exceeded" },
  },
};

test("the example gateway compiles", () => {
  const { folder } = userFolder({ "main.ts": 'import "./examples/gateway/main.js";' });
  expect(typeErrors(folder)).toBe("");
});

const PAIRS = Object.keys(CLIENTS).flatMap((client) =>
  Object.keys(UPSTREAMS).map((upstream) => [client, upstream]),
);

describe.each(PAIRS)("a client of %s, with %s upstream,", (client, name) => {
  const upstream = UPSTREAMS[name];
  const errorAfter = async (answer) =>
    CLIENTS[client](await startGateway(name, answer))
      .ask()
      .then(
        () => "no error",
        (error) => error,
      );

  test("runs a streamed tool loop of three turns, with reasoning", async () => {
    let results = [];
    const url = await startGateway(name, (body, request) => {
      const faults = refusals(name, body, request);
      if (faults.length > 0)
        return Response.json(
          { error: { message: `Broken: ${faults.join("; ")}` } },
          { status: 400 },
        );
      results = upstream.results(body);
      return framed(name, upstream.events(body, results.length + 1));
    });
    const agent = CLIENTS[client](url);
    for (const step of [1, 2, 3]) {
      const seen = await agent.ask();
      expect(seen).toMatchObject({
        thinking: thought(step).join(""),
        text: step === 3 ? ANSWER : "",
        call: agent.expectedCalls[step - 1],
        tokens: [30, 7],
      });
      if (seen.call) agent.answer(seen.call, `result ${step}`);
    }
    expect(JSON.stringify(results).match(/result \d/g)).toEqual(["result 1", "result 2"]);
  });

  test("gets a rate limit before the stream, with its delay", async () => {
    const error = await errorAfter(() =>
      Response.json(upstream.rateLimit, { status: 429, headers: { "retry-after": "7" } }),
    );
    expect([error.constructor.name, error.headers.get("retry-after")]).toEqual([
      "RateLimitError",
      "7",
    ]);
    expect(error).toMatchObject(ERRORS[client].rateLimit);
  });

  test("gets a rate limit in the middle of the stream", async () => {
    const error = await errorAfter((body) =>
      framed(name, [...upstream.events(body, 1).slice(0, 3), upstream.rateLimitEvent]),
    );
    expect(error).toMatchObject({
      ...ERRORS[client].rateLimit,
      message: expect.stringContaining("Slow down"),
    });
  });

  test("gets a context overflow", async () => {
    const error = await errorAfter(() => Response.json(upstream.overflow, { status: 400 }));
    expect(error.constructor.name).toBe("BadRequestError");
    // Toward its own format, an error is passed on as the vendor wrote it.
    if (client === name) expect(error.error.error ?? error.error).toEqual(upstream.overflow.error);
    else expect(error).toMatchObject(ERRORS[client].overflow);
  });
});

test("it serves a whole response, and explains a bad request and a bad answer", async () => {
  const answers = [
    Response.json({ choices: [{ message: { content: "At 2." }, finish_reason: "stop" }] }),
    new Response("<html>Unavailable</html>", { status: 503 }),
    Response.json({ secret: "of the upstream" }),
  ];
  const api = anthropicAt(await startGateway("openai-chat", () => answers.shift())).messages;
  const request = {
    model: "claude",
    max_tokens: 99,
    messages: [{ role: "user", content: "When?" }],
  };
  expect((await api.create(request)).content).toMatchObject([{ type: "text", text: "At 2." }]);
  await expect(api.create(request)).rejects.toThrow(/^529 .*status 503/);
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  await expect(api.create(request)).rejects.toThrow(/^502 .*The upstream failed/);
  expect(logged).toHaveBeenCalledOnce();
  await expect(api.create({ ...request, messages: [7] })).rejects.toThrow(/^400 .*messages/);
});

test("it closes the upstream when the client cancels", async () => {
  const cancel = vi.fn();
  const start = (controller) =>
    controller.enqueue(Buffer.from(`data: ${JSON.stringify(chatChunk({ content: "At" }))}\n\n`));
  const stream = CLIENTS.anthropic(
    await startGateway("openai-chat", () => streamed(new ReadableStream({ start, cancel }))),
  ).stream();
  stream.on("text", () => stream.abort());
  await expect(stream.done()).rejects.toThrow("aborted");
  await vi.waitFor(() => expect(cancel).toHaveBeenCalled(), { timeout: 20_000 });
});
