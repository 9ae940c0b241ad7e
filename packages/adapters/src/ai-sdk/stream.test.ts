import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { withCause } from "@turnwire/core/internal";
import { MessageSchema, StreamDeltaSchema } from "@turnwire/validators/chat";
import {
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithToolCalls,
  pipeUIMessageStreamToResponse,
  validateUIMessages,
} from "ai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { aborted, assemble, callStart, done, reply, start, step } from "#support/streams";
import { Chat, collect, receive } from "#test/browser";
import { call, issuesOf, placesOf, result, TRUSTING, text } from "#test/conversations";
import { fromUIMessages, toUIMessageStream, toUIMessages } from "./index.js";

const say = (index, delta, end = {}) => [
  step("text_start", index),
  step("text_delta", index, { delta }),
  step("text_end", index, end),
];
const ask = (index, id, toolName = "tides") => [
  step("toolcall_start", index, { id, toolName }),
  step("toolcall_delta", index, { delta: '{"port_name":' }),
  step("toolcall_delta", index, { delta: '"Brest"}' }),
  step("toolcall_end", index),
];
const failed = { ...aborted, reason: "error", errorMessage: "Overloaded" };
const toolUse = { ...done, reason: "toolUse" };
const chunksOf = (source, options) => collect(toUIMessageStream(source, options));
const typesOf = async (source) => (await chunksOf(source)).map(({ type }) => type);
const roundTrip = async (source) =>
  fromUIMessages(await receive(toUIMessageStream(source, TRUSTING)), TRUSTING).value;

/** A chat whose route answers each request with the next source, and records what it read. */
async function connect(sources, options = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { messages } = await json(request);
    requests.push(fromUIMessages(await validateUIMessages({ messages })).value);
    pipeUIMessageStreamToResponse({ response, stream: toUIMessageStream(sources.shift()) });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const transport = new DefaultChatTransport({ api: `http://127.0.0.1:${server.address().port}` });
  return { chat: new Chat({ transport, ...options }), requests };
}

describe("the SDK's chat, over HTTP", () => {
  test("a loop with a server's tool and a client's tool returns as it was sent", async () => {
    const search = {
      type: "provider",
      format: "anthropic",
      kind: "server_tool_use",
      data: { type: "server_tool_use", id: "s1" },
    };
    const chart = { type: "file", mimeType: "image/png", name: "chart.png", data: "AA==" };
    const citations = [
      { url: "https://example.com/t", providerData: { anthropic: { encrypted_index: "e" } } },
    ];
    const first = [
      { ...start, meta: { provider: "anthropic", model: "claude-sonnet-4-5" } },
      step("thinking_start", 0),
      step("thinking_delta", 0, { delta: "Look it up." }),
      step("thinking_end", 0, { contentSignature: "sig" }),
      ...ask(1, "c1"),
      toolUse,
    ];
    const answer = result("c1", "14:05", { cacheControl: { ttl: "1h" } });
    const second = [start, ...ask(0, "c2", "locate"), toolUse];
    const third = [
      start,
      step("part", 0, { part: search }),
      ...say(1, "At 14:05.", { citations }),
      step("part", 2, { part: chart }),
      {
        ...done,
        meta: {
          providerData: { anthropic: { container: "k" } },
        },
      },
    ];
    const { chat, requests } = await connect(
      [[...first, answer, ...second], third, [start, done]],
      {
        sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls,
        onToolCall({ toolCall: { toolName, toolCallId } }) {
          if (toolName === "locate")
            chat.addToolOutput({ tool: toolName, toolCallId, output: { lat: 48 } });
        },
      },
    );

    await chat.sendMessage({ text: "High water?" });
    await vi.waitFor(() => expect([requests.length, chat.status]).toEqual([2, "ready"]), 20_000);
    const shown = chat.lastMessage.parts
      .map(({ type }) => type)
      .filter((type) => type !== "custom");
    expect(shown.join(" ")).toBe(
      "step-start reasoning tool-tides step-start tool-locate step-start text file source-url",
    );

    await chat.sendMessage({ text: "Thanks" });
    expect(requests[2].slice(1, -1)).toEqual([
      assemble(first),
      answer,
      assemble(second),
      result("c2", '{"lat":48}', { toolName: "locate", timestamp: 0 }),
      assemble(third),
    ]);
  });

  test("a failed reply is the chat's error, and its call is not run", async () => {
    const deltas = [start, ...say(0, "One moment"), ...ask(1, "c1"), failed];
    const onToolCall = vi.fn();
    const { chat } = await connect([deltas], { onToolCall });
    await chat.sendMessage({ text: "Hi" });
    expect([chat.status, chat.error.message]).toEqual(["error", "Overloaded"]);
    expect(onToolCall).not.toHaveBeenCalled();
    expect(fromUIMessages(chat.messages).value[1]).toEqual(assemble(deltas));
  });
});

describe("toUIMessageStream", () => {
  test("writes a step for each reply", async () => {
    expect(
      (
        await typesOf([
          start,
          ...ask(0, "c1"),
          toolUse,
          result("c1", "ok"),
          start,
          ...say(0, "Hi"),
          done,
        ])
      ).join(" "),
    ).toBe(
      "start start-step tool-input-start tool-input-delta tool-input-delta tool-input-available custom tool-output-available finish-step " +
        "start-step text-start text-delta text-end custom finish-step finish",
    );
    expect(await chunksOf([], { messageId: "m1" })).toEqual([
      { type: "start", messageId: "m1" },
      { type: "finish" },
    ]);
  });

  test("sends text before the source goes on, and closes the source when cancelled", async () => {
    const cancel = vi.fn();
    const source = new ReadableStream({
      start: (controller) =>
        [start, ...say(0, "Hi").slice(0, 2)].map((each) => controller.enqueue(each)),
      cancel,
    });
    for await (const { type } of toUIMessageStream(source)) if (type === "text-delta") break;
    expect(cancel).toHaveBeenCalledOnce();
  });

  test("takes snake_case", async () => {
    const deltas = [start, ...ask(0, "c1"), toolUse];
    const snake = [
      ...deltas.map((each) => StreamDeltaSchema.toSnakeCase(each)),
      MessageSchema.toSnakeCase(result("c1", "ok")),
    ];
    expect(await chunksOf(snake)).toEqual(await chunksOf([...deltas, result("c1", "ok")]));
  });

  test("a late change to the last text is added, and one to an ended text resets the step", async () => {
    const revise = (contentIndex) => ({
      ...done,
      revisions: [{ contentIndex, append: true, block: text("!", { textSignature: "s" }) }],
    });
    for (const [index, resets] of [
      [1, false],
      [0, true],
    ]) {
      const deltas = [start, ...say(0, "A"), ...say(1, "B"), revise(index)];
      expect((await typesOf(deltas)).includes("reset-step")).toBe(resets);
      expect(await roundTrip(deltas)).toEqual([assemble(deltas)]);
    }
  });

  test("a server-side call goes out before its result exists", async () => {
    const part = { type: "provider", format: "anthropic", kind: "server_tool_use", data: {} };
    const source = new ReadableStream({
      start: (controller) =>
        [start, step("part", 0, { part })].map((each) => controller.enqueue(each)),
    });
    const seen = [];
    for await (const { type } of toUIMessageStream(source)) if (seen.push(type) === 3) break;
    expect(seen).toEqual(["start", "start-step", "custom"]);
  });

  test("a call that awaits approval is asked about and not run, and its denial is shown", async () => {
    const approval = { id: "a1", requestReason: "Costs money" };
    const asked = reply({ content: [call("c1", { providerData: { "ai-sdk": { approval } } })] });
    expect(await typesOf([asked])).not.toContain("tool-input-available");
    const [message] = await receive(toUIMessageStream([asked]));
    expect(message.parts[1]).toMatchObject({
      state: "approval-requested",
      approval,
      input: { port_name: "Brest" },
    });

    Object.assign(message.parts[1], {
      state: "approval-responded",
      approval: { ...approval, approved: false },
    });
    const [, denial] = fromUIMessages([message]).value;
    expect((await receive(toUIMessageStream([denial]), message))[0].parts[1].state).toBe(
      "output-denied",
    );
  });

  test.each([{ error: { kind: "content_filter" } }, { rawStopReason: "SAFETY" }])(
    "a filtered reply ends with content-filter: %j",
    async (meta) => {
      expect((await chunksOf([start, ...say(0, "Hi"), { ...failed, meta }])).slice(-2)).toEqual([
        { type: "finish-step" },
        { type: "finish", finishReason: "content-filter" },
      ]);
    },
  );

  test("onError gets what a provider's stream threw further up", async () => {
    const deltas = [start, withCause({ ...failed }, new Error("Reset"))];
    expect(await chunksOf(deltas, { onError: ({ message }) => message })).toContainEqual({
      type: "error",
      errorText: "Reset",
    });
  });

  test.each([
    ["is taken back", [start, ...ask(0, "c1"), { ...done, contentLength: 0 }]],
    [
      "has unreadable arguments",
      [start, callStart(0), step("toolcall_delta", 0, { delta: "{" }), toolUse],
    ],
    ["is aborted", [start, ...ask(0, "c1").slice(0, 2), aborted]],
  ])("a call that %s is never offered to the client", async (_, deltas) => {
    expect(await typesOf(deltas)).not.toContain("tool-input-available");
    expect(await roundTrip(deltas)).toEqual([assemble(deltas)]);
  });

  test("a result that comes before its reply has ended waits for it", async () => {
    const deltas = [start, ...ask(0, "c1"), toolUse];
    expect(await roundTrip(deltas.toSpliced(-1, 0, result("c1", "ok")))).toEqual([
      assemble(deltas),
      result("c1", "ok"),
    ]);
  });

  test("a result at the start answers a call of the message that is continued", async () => {
    const [asked, answer] = [reply({ content: [call("c1")] }), result("c1", "ok")];
    const messages = await receive(toUIMessageStream([answer]), toUIMessages([asked]).value[0]);
    expect(fromUIMessages(messages).value).toEqual([asked, answer]);
  });

  test("only the last reply's failure ends the stream", async () => {
    expect(await typesOf([failed, start, done])).not.toContain("error");
    expect((await typesOf([start, aborted])).at(-1)).toBe("abort");
    expect((await chunksOf([failed])).slice(-2)).toEqual([
      { type: "error", errorText: "Overloaded" },
      { type: "finish", finishReason: "error" },
    ]);
  });

  test("what the source throws is hidden, unless onError words it", async () => {
    async function* source() {
      yield* [start, ...say(0, "Hi")];
      throw new Error("key sk-1");
    }
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    expect(JSON.stringify(await chunksOf(source()))).not.toContain("sk-1");
    expect(log).toHaveBeenCalledExactlyOnceWith(new Error("key sk-1"));
    expect(await roundTrip(source())).toMatchObject([
      { content: [text("Hi")], stopReason: "error" },
    ]);
    expect(await chunksOf(source(), { onError: String })).toContainEqual({
      type: "error",
      errorText: "Error: key sk-1",
    });
    expect(await chunksOf([start], { onError: ({ code }) => code })).toContainEqual({
      type: "error",
      errorText: "truncated",
    });
  });

  test("a source that is aborted is no error", async () => {
    const source = new ReadableStream({ pull: () => AbortSignal.abort().throwIfAborted() });
    expect(await typesOf(source)).toEqual(["start", "abort"]);
  });

  test("reports a result without a call, and a key that the client refuses", async () => {
    const losses = [];
    const hostile = reply({ content: [call("c1", { arguments: JSON.parse('{"__proto__":1}') })] });
    await chunksOf([hostile, result("c9", "ok")], { onLoss: (loss) => losses.push(loss) });
    expect(placesOf(losses)).toEqual([
      ["warning", "0"],
      ["rewritten", "1"],
    ]);
    await expect(receive(toUIMessageStream([hostile]))).rejects.toThrow();
  });

  test.each([
    [{ type: "text_start", content_index: "0" }, [1, "content_index"]],
    [{ role: "toolResult", toolName: "tides", toolCallId: 7 }, [1, "toolCallId"]],
    [{ role: "user", content: "Hi", timestamp: 0 }, [1, "role"]],
    ["text", [1]],
  ])("fails at the malformed item %j", async (item, path) => {
    await expect(chunksOf([start, item])).rejects.toMatchObject({
      name: "ValidationError",
      issues: [{ path }],
    });
  });

  test("refuses what is no source", () => {
    for (const source of [undefined, Promise.resolve([]), function* () {}]) {
      expect(issuesOf(() => toUIMessageStream(source))).toEqual([["invalid_type", []]]);
    }
  });

  test("fails at a delta that is out of order", async () => {
    await expect(chunksOf([start, start])).rejects.toMatchObject({ code: "repeated_start" });
  });
});
