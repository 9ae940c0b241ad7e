import { translateRequest, translateResponse, translateStream } from "@turnwire/providers";
import { describe, expect, it } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { runCli, toJsonLines } from "#test/run-cli";
import { assistant, call, result, user } from "../../../providers/test/conversations.js";
import { FORMATS } from "../../../providers/test/replies.js";
import { geminiChunk, SAMPLES } from "../../../providers/test/samples.js";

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
    const bodies = [[request], [FORMATS[from].toResponse(reply).value]];
    for (const records of bodies) {
      const stdin = toJsonLines(records).replace(/(?<=user_id\\?":)7/, "12345678901234567891");
      const { stdout } = await translating(to, stdin, "--model", "m");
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
