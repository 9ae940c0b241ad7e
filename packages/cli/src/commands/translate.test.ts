import { PassThrough } from "node:stream";
import { translateRequest, translateResponse, translateStream } from "@turnwire/providers";
import { MessageSchema } from "@turnwire/validators/chat";
import { describe, expect, it, vi } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { Capture, runCli, scratchFile, toJsonLines } from "#test/run-cli";
import { assistant, call, result, user } from "../../../providers/test/conversations.js";
import { deltasOf } from "../../../providers/test/deltas.js";
import { FORMATS } from "../../../providers/test/replies.js";
import { geminiChunk, SAMPLES } from "../../../providers/test/samples.js";
import { run } from "../program.js";
import { Terminal } from "../write/terminal.js";

const NAMES = Object.keys(FORMATS);
const translating = (to, stdin, ...flags) =>
  runCli(["translate", "--to", to, ...flags, "-"], stdin);

describe.each(NAMES)("from %s, which it detects,", (from) => {
  const { response, events } = SAMPLES[from];
  const reply = assistant([call("a", "look", { arguments: { user_id: 7 } })]);
  const messages = [user("Go"), reply, result("a")];
  const request = FORMATS[from].toRequest({ messages }, { model: "m", maxTokens: 99 }).value;

  it.each(NAMES)("prints what the library gives for %s", async (to) => {
    const options = { from, to, model: "other" };
    const stdin = toJsonLines([request, response, request, ...events]);
    const { status, stdout } = await translating(to, stdin, "--model", "other");
    const sent = translateRequest(request, options).value;
    const answer = translateResponse(response, options).value;
    expect([status, stdout]).toEqual([
      0,
      toJsonLines([sent, answer, sent, ...translateStream(events, options)]),
    ]);
  });

  it.each(NAMES)("keeps every digit of a call's arguments for %s", async (to) => {
    const bodies = [
      [request],
      [FORMATS[from].toResponse(reply).value],
      [...FORMATS[from].toStream(deltasOf(MessageSchema.parse(reply), 99))],
    ];
    for (const records of bodies) {
      const stdin = toJsonLines(records).replace(/(?<=user_id\\?":)7/g, "12345678901234567891");
      const { stdout, stderr } = await translating(to, stdin, "--model", "m");
      if (records.length === 1) expect(stderr).not.toContain("rounded");
      expect(stdout).toMatch(/user_id\\?":12345678901234567891\b/);
    }
  });
});

it("keeps a long seed, and prints losses at the body's line", async () => {
  const request = `\n{"model":"m","messages":[{"role":"user","content":"Hi"}],"seed":12345678901234567891}`;
  expect((await translating("openai-chat", request)).stdout).toContain(
    '"seed":12345678901234567891',
  );
  expect(await translating("anthropic", request)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^<stdin>:2: .*seed: .* \[loss\]\n$/),
  });
});

it("prints a stream's loss at its event's line", async () => {
  const { response, events } = SAMPLES.anthropic;
  const stdin = toJsonLines([response, ...events.toSpliced(1, 0, { type: "quota" })]);
  expect((await translating("anthropic", stdin)).stderr).toMatch(
    /^<stdin>:3: an event of type "quota"/,
  );
});

it("writes a stream for server-sent events, even for one that looks like a response", async () => {
  const event = geminiChunk([{ text: "Hi" }], { finishReason: "STOP" });
  const { stdout } = await translating("anthropic", `data: ${JSON.stringify(event)}\n\n`);
  expect(parseJsonLines(stdout).at(-1)).toEqual({ type: "message_stop" });
});

it.each([
  ["server-sent events", (event) => `data: ${JSON.stringify(event)}\n\n`],
  ["JSON Lines", (event) => toJsonLines([event])],
])("prints each event of %s before the next has come", async (_, frame) => {
  const streams = { stdin: new PassThrough(), stdout: new Capture(), stderr: new Capture() };
  const status = run(["translate", "--to", "anthropic", "-"], new Terminal(streams));
  for (const text of ["High", "tide"]) {
    streams.stdin.write(frame(geminiChunk([{ text }])));
    await vi.waitFor(() => expect(streams.stdout.text).toContain(`"text":"${text}"`), 20_000);
  }
  streams.stdin.end(frame(geminiChunk([], { finishReason: "STOP" })));
  expect(await status).toBe(0);
});

it("gives a vendor's ids only to the provider that --from-provider names", async () => {
  const request = JSON.stringify({
    model: "m",
    max_tokens: 9,
    messages: [{ role: "user", content: "Hi" }],
    container: "box_1",
  });
  const sent = async (...flags) =>
    (
      await translating(
        "anthropic",
        request,
        "--from",
        "anthropic",
        "--provider",
        "minimax",
        ...flags,
      )
    ).stdout;
  expect(await sent()).not.toContain("box_1");
  expect(await sent("--from-provider", "minimax")).toContain("box_1");
});

it("gives a call back as the kind of tool that --request declares", async () => {
  const request = { model: "m", input: "Go", tools: [{ type: "custom", name: "patch" }] };
  const reply = geminiChunk([{ functionCall: { name: "patch", args: { input: "+tide" } } }], {
    finishReason: "STOP",
  });
  const flags = ["--request", scratchFile("request.json", JSON.stringify(request))];
  const called = { type: "custom_tool_call", name: "patch", input: "+tide" };
  const whole = await translating("openai-responses", JSON.stringify(reply), ...flags);
  expect(JSON.parse(whole.stdout).output).toMatchObject([called]);
  const streamed = await translating(
    "openai-responses",
    `data: ${JSON.stringify(reply)}\n\n`,
    ...flags,
  );
  expect(parseJsonLines(streamed.stdout).at(-1).response.output).toMatchObject([called]);
});

it("names the file of --request if that is no request of the client's format", async () => {
  const file = scratchFile("request.json", '{"input":7}');
  expect(await translating("openai-responses", "{}", "--request", file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${file}:1: `),
  });
});

it("ends a cut stream with an error event, and exits 1", async () => {
  const { status, stdout } = await translating("anthropic", toJsonLines([geminiChunk([])]));
  expect([status, parseJsonLines(stdout).at(-1).type]).toEqual([1, "error"]);
});

it.each([
  [{ contents: [{ parts: [{ text: "Hi" }] }] }, 2, "give one with --model"],
  [{ hello: 1 }, 1, "<stdin>:1: not a request, response or stream in any known format"],
  [{ key: "a", response: SAMPLES.gemini.response }, 1, "turnwire import"],
])("refuses %#", async (record, status, message) => {
  expect(await translating("anthropic", toJsonLines([record]))).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
