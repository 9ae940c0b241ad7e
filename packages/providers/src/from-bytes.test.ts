import { describe, expect, it, vi } from "vitest";
import { assemble, collect, FORMATS } from "#test/replies";
import { SAMPLES } from "#test/samples";

const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());
const cut = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
const { fromSSE } = FORMATS["openai-chat"];
const { fromEventStream, toEventStream } = FORMATS.bedrock;

describe.each(Object.keys(FORMATS))("the bytes of %s", (name) => {
  const format = FORMATS[name];
  const [write, read] =
    name === "bedrock" ? [toEventStream, fromEventStream] : [format.toSSE, format.fromSSE];
  const { events, error } = SAMPLES[name];

  it.each([1, 7, 100_000])("give the events back, in chunks of %d", async (size) => {
    const sent = [...events, error];
    expect(await collect(read(cut(await bytesOf(write(sent)), size)))).toEqual(sent);
  });

  it("give an incomplete reply if they are cut", async () => {
    const bytes = await bytesOf(write(events.slice(0, 2)));
    const received = await collect(read([bytes.subarray(0, name === "openai-chat" ? -30 : -9)]));
    expect(received).toEqual(events.slice(0, 1));
    expect(assemble(format.fromStream, received).value.stopReason).toBe("error");
  });

  it("give the error that came as JSON in place of a stream", async () => {
    const received = await collect(read(Response.json({ error: { message: "No key" } }).body));
    expect(assemble(format.fromStream, received).value.errorMessage).toBe("No key");
  });

  it("are refused if they are a web page, or are no body", async () => {
    const page = new Response("<html><body>Bad gateway</body></html>");
    expect(() => read(page)).toThrow("such as response.body");
    await expect(collect(read(page.body))).rejects.toThrow(/expected .*, got <html><body>/);
  });

  it("are cancelled when the reader leaves", async () => {
    const [bytes, cancel] = [await bytesOf(write(events)), vi.fn()];
    for await (const _ of read(new ReadableStream({ start: (to) => to.enqueue(bytes), cancel })))
      break;
    expect(cancel).toHaveBeenCalledOnce();
  });
});

it.each([
  ['\ufeff: hi\r\n\r\ndata: {"a":\r\ndata: 1}\r\n\r\ndata: [DONE]', [{ a: 1 }]],
  ["event: error\ndata: Overloaded\n\n", [{ error: "Overloaded" }]],
  ['event: error\ndata: {"message":"Down"}\n\n', [{ error: { message: "Down" } }]],
  [' [{"a":1},\n{"b":2}]', [{ a: 1 }, { b: 2 }]],
  [null, []],
])("fromSSE reads %j", async (body, events) => {
  expect(await collect(fromSSE(body))).toEqual(events);
});

it("fromSSE refuses data that is not JSON, and an event past the limit", async () => {
  await expect(collect(fromSSE("data: {oops\n\n"))).rejects.toThrow("expected JSON");
  await expect(collect(fromSSE(`data: "${"x".repeat(2 ** 26)}"\n\n`))).rejects.toThrow(
    "past the limit",
  );
});

it("fromEventStream leaves out the padding, and refuses a damaged frame", async () => {
  const bytes = await bytesOf(toEventStream([{ messageStart: { role: "assistant", p: "abc" } }]));
  expect(await collect(fromEventStream(bytes))).toEqual([{ messageStart: { role: "assistant" } }]);
  bytes[bytes.length - 8] ^= 1;
  await expect(collect(fromEventStream(bytes))).rejects.toThrow("checksum");
});
