import { ValidationError } from "@turnwire/validators";
import { describe, expect, it, vi } from "vitest";
import { assemble, done, start, step, streamErrorOf } from "#support/streams";
import { fromSSE, toDeltas, toEvents, toSSE } from "../index.js";
import { MAX_EVENT_LENGTH } from "./limits.js";
import { causeOf, endingFor, withCause } from "./thrown.js";

const text = "Zürich 東京 🧥\r\n\ndata: \u2028\ud800";
const deltas = [start, step("text_start", 0), step("text_delta", 0, { delta: text }), done];
const encode = (body) => new TextEncoder().encode(body);
const written = () => new Response(toSSE(deltas)).text();

async function read(...chunks) {
  const found = [];
  for await (const delta of fromSSE(ReadableStream.from(chunks))) found.push(delta);
  return found;
}

describe("toSSE", () => {
  it("writes one data line per delta", async () => {
    const body = await new Response(toSSE(ReadableStream.from(deltas.slice(0, 2)))).text();
    expect(body).toBe('data: {"type":"start"}\n\ndata: {"type":"text_start","contentIndex":0}\n\n');
  });

  it("reads no faster than its reader, and closes the source on cancel", async () => {
    let produced = 0;
    const closed = vi.fn();
    async function* endless() {
      try {
        for (;;) yield step("text_delta", 0, { delta: String(produced++) });
      } finally {
        closed();
      }
    }
    const reader = toSSE(endless()).getReader();
    await reader.read();
    await reader.cancel();
    expect(produced).toBeLessThanOrEqual(2);
    expect(closed).toHaveBeenCalledOnce();
  });

  it("closes the source when cancelled before the first read, through other steps too", async () => {
    const closed = vi.fn();
    async function* source() {
      try {
        yield* deltas;
      } finally {
        closed();
      }
    }
    await toSSE(source()).cancel();
    await toSSE(toDeltas(toEvents(source()))).cancel();
    expect(closed).toHaveBeenCalledTimes(2);
  });

  it.each([
    [new Error("gone"), "error"],
    [new DOMException("gone", "AbortError"), "aborted"],
  ])(
    "with onError, ends with an error delta when the source throws %s",
    async (error, stopReason) => {
      function* source() {
        yield { type: "start", meta: { usage: { input: 7 } } };
        yield* deltas.slice(1, 3);
        throw error;
      }
      const body = toSSE(source(), { onError: (thrown) => `Sorry: ${thrown.message}` });
      expect(assemble(await read(await new Response(body).arrayBuffer()))).toMatchObject({
        content: [{ text }],
        usage: { input: 7 },
        stopReason,
        errorMessage: "Sorry: gone",
      });
    },
  );

  it("by default logs what the source throws, and tells the client a plain text", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const thrown = new Error("password=hunter2");
    const source = new ReadableStream({ pull: (controller) => controller.error(thrown) });
    const body = await new Response(toSSE(source)).text();
    expect(body).not.toContain("hunter2");
    expect(assemble(await read(encode(body))).errorMessage).toBe("The reply failed.");
    expect(log.mock.calls).toEqual([[thrown]]);
    log.mockRestore();
  });

  it("gives onError a cause that an earlier step caught, through other steps too", async () => {
    const thrown = new Error("password=hunter2");
    const last = withCause({ type: "error", ...endingFor(thrown), usage: {} }, thrown);
    expect(causeOf(assemble([last]))).toBe(thrown);
    const onError = vi.fn(() => "Try again.");
    const body = await new Response(toSSE(toDeltas(toEvents([last])), { onError })).text();
    expect(onError.mock.calls).toEqual([[thrown]]);
    expect(body).toContain('"errorMessage":"Try again."');
  });

  it("sends a provider's own error as it is", async () => {
    const onError = vi.fn();
    const last = { type: "error", reason: "error", errorMessage: "Overloaded", usage: {} };
    expect(await new Response(toSSE([last], { onError })).text()).toContain("Overloaded");
    expect(onError).not.toHaveBeenCalled();
  });
});

describe("fromSSE", () => {
  it("reads the same deltas wherever the chunks split", async () => {
    const bytes = encode(await written());
    for (let cut = 0; cut <= bytes.length; cut++) {
      expect(await read(bytes.slice(0, cut), bytes.slice(cut))).toEqual(deltas);
    }
    expect(await read(...Array.from(bytes, (byte) => Uint8Array.of(byte)))).toEqual(deltas);
  });

  it.each([
    ["CRLF", (body) => body.replaceAll("\n", "\r\n")],
    ["CR", (body) => body.replaceAll("\n", "\r")],
    ["a byte order mark", (body) => `\ufeff${body}`],
    ["keep-alives", (body) => `: ping\n\ndata:\n\nretry: 5\nid: 1\n${body}`],
    ["named pings", (body) => `event: ping\ndata: alive\n\ndata: {"type":"ping"}\n\n${body}`],
    ["named deltas", (body) => body.replace(/^data/gm, "event: delta\ndata")],
    ["[DONE] at the end", (body) => `${body}data: [DONE]\n\n`],
    ["no final blank line", (body) => body.trimEnd()],
    ["snake_case", (body) => body.replaceAll("contentIndex", "content_index")],
  ])("reads a body with %s", async (_, change) => {
    expect(await read(encode(change(await written())))).toEqual(deltas);
  });

  it("leaves a body cut inside an event for the assembler to report", async () => {
    const found = await read(encode((await written()).slice(0, -20)));
    expect(streamErrorOf(() => assemble(found))).toMatchObject({
      code: "truncated",
      partial: { content: [{ text }] },
    });
  });

  it.each([
    ["invalid_json", "data: <html>\n\n"],
    ["missing_key", 'data: {"type":"text_start"}\n\n'],
    ["limit_exceeded", `data: ${"x".repeat(MAX_EVENT_LENGTH)}`],
  ])("throws %s", async (code, body) => {
    const error = await read(encode(body)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ValidationError);
    expect(error.issues).toMatchObject([{ code }]);
  });

  it.each([
    '{\n  "error": { "message": "Over quota" }\n}',
    "<!DOCTYPE html>\n<title>Over quota</title>\n",
    "Error: Over quota",
    "event: error\ndata: Over quota\n\n",
    'data: {"error":{"message":"Over quota"}}\n\n',
  ])("quotes the server's words from %j", async (body) => {
    await expect(read(encode(body))).rejects.toThrow(/^expected .*Over quota/);
  });

  it.each(["", ": ping\n\n", "da"])("reads no deltas from %j", async (body) => {
    expect(await read(encode(body))).toEqual([]);
  });

  it("cancels the body when the loop is left", async () => {
    const cancel = vi.fn();
    const pull = (controller) => controller.enqueue(encode('data: {"type":"start"}\n\n'));
    for await (const _ of fromSSE(new ReadableStream({ pull, cancel }))) break;
    expect(cancel).toHaveBeenCalledOnce();
  });
});
