import { toDeltas } from "@turnwire/core";
import { ValidationError } from "@turnwire/validators";
import { StreamDeltaSchema } from "@turnwire/validators/chat";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyEvents, assemble as assembleDeltas, pieces } from "#support/streams";
import { call, text, thinking } from "#test/conversations";
import { add, close, deltasOf, done, failed, open, openCall, start } from "#test/deltas";
import { assemble, blocksOf, collect, FORMATS, frozen, summaryOf } from "#test/replies";
import { runs } from "#test/runs";
import { chatChunk, SAMPLES } from "#test/samples";

const NAMES = Object.keys(FORMATS);

/** Writes the deltas and reads them back. `sentAt(piece)` is the delta with which it went out. */
function roundTrip(name, deltas) {
  const { toStream, fromStream } = FORMATS[name];
  const [events, times, losses] = [[], [], []];
  let now = -1;
  function* source() {
    for (now = 0; now < deltas.length; now++) yield frozen(deltas[now]);
  }
  for (const event of toStream(source(), { onLoss: (loss) => losses.push(loss) })) {
    events.push(structuredClone(event));
    times.push(now);
  }
  const sentAt = (piece) => times[events.findIndex((each) => JSON.stringify(each).includes(piece))];
  return { events, losses, sentAt, reply: assemble(fromStream, events).value };
}

describe.each(NAMES)("toStream of %s", (name) => {
  const { toStream, fromStream } = FORMATS[name];
  const { deltas: sample, value: sampleReply } = assemble(fromStream, SAMPLES[name].events);

  it("gives its own reply back exactly", () => {
    expect(roundTrip(name, sample)).toMatchObject({ reply: sampleReply, losses: [] });
  });

  it("gives the same events for snake_case deltas, and for an async source", async () => {
    const snake = sample.map((delta) => StreamDeltaSchema.toSnakeCase(delta));
    expect([...toStream(snake)]).toEqual([...toStream(sample)]);
    expect(await collect(toStream(ReadableStream.from(sample)))).toEqual([...toStream(sample)]);
  });

  it("sends text and thinking at once, though earlier blocks have not ended", () => {
    const { sentAt, reply } = roundTrip(name, [
      start(),
      open("thinking", 0),
      add("thinking", 0, "Plan."),
      open("thinking", 1),
      add("thinking", 1, "Check."),
      open("text", 2),
      add("text", 2, "Ebb "),
      openCall(3, "c1"),
      add("toolcall", 3, '{"port":"Brest"}'),
      add("text", 2, "tide"),
      close("thinking", 0),
      close("thinking", 1),
      close("text", 2),
      close("toolcall", 3),
      done("toolUse"),
    ]);
    expect(["Plan.", "Check.", "Ebb ", "tide"].map(sentAt)).toEqual([2, 4, 6, 9]);
    expect(summaryOf(reply)).toEqual({ text: "Ebb tide", calls: [["look", { port: "Brest" }]] });
  });

  it("holds an interleaved call only until the one before it is complete", () => {
    const { sentAt, reply, losses } = roundTrip(name, [
      start(),
      openCall(0, "c1"),
      openCall(1, "c2"),
      add("toolcall", 0, '{"a":{"b":"}\\"}'),
      add("toolcall", 1, '{"second":'),
      add("toolcall", 0, '"}'),
      add("toolcall", 0, "}"),
      add("toolcall", 1, "2}"),
      close("toolcall", 1),
      close("toolcall", 0),
      done("toolUse"),
    ]);
    // Responses interleaves its items, and Gemini sends each call whole.
    expect(sentAt("second")).toBe({ "openai-responses": 4, gemini: 8 }[name] ?? 6);
    expect(blocksOf(reply, "toolCall")).toMatchObject([
      { arguments: { a: { b: '}"}' } } },
      { arguments: { second: 2 } },
    ]);
    expect(losses).toEqual([]);
  });

  it("sends what a revision adds, and reports what it takes back", () => {
    const deltas = [start(), open("text", 0), add("text", 0, "High")];
    const revised = (block) =>
      roundTrip(name, [...deltas, done("stop", { revisions: [{ contentIndex: 0, block }] })]);
    expect(revised(text("High tide"))).toMatchObject({
      reply: { content: [text("High tide")] },
      losses: [],
    });
    expect(revised(text("Low")).losses).toMatchObject([
      { code: "dropped_content", path: ["content", 0] },
    ]);
    expect(roundTrip(name, [...deltas, done("stop", { contentLength: 0 })]).losses).toMatchObject([
      { code: "warning", path: ["content", 0] },
    ]);
  });

  it.each([{ name: "other" }, { id: "c2" }, { arguments: { a: 2 } }])(
    "reports a call that was revised to %j after it went out",
    (change) => {
      const block = { ...call("c1", "look", { arguments: { a: 1 } }), ...change };
      const { losses } = roundTrip(name, [
        start(),
        openCall(0, "c1"),
        add("toolcall", 0, '{"a":1}'),
        close("toolcall", 0),
        done("toolUse", { revisions: [{ contentIndex: 0, block }] }),
      ]);
      expect(losses).toMatchObject([{ code: "dropped_content", path: ["content", 0] }]);
    },
  );

  it("does not offer a call that was taken back", () => {
    const deltas = [start(), openCall(0, "c1"), done("stop", { contentLength: 0 })];
    const { events, reply } = roundTrip(name, deltas);
    if (name === "openai-responses")
      expect(events.at(-1).response.output).toMatchObject([{ status: "incomplete" }]);
    // These two have no way to mark a call as void.
    else if (name === "openai-chat" || name === "bedrock") expect(reply.stopReason).toBe("error");
    else expect(reply).toMatchObject({ content: [], stopReason: "stop" });
  });

  it("sends blocks that only the last delta has", () => {
    const blocks = [text("Wait."), call("c1", "look", { arguments: { a: 1 } })];
    const revisions = blocks.map((block, contentIndex) => ({ contentIndex, block }));
    const { reply } = roundTrip(name, [start(), done("toolUse", { revisions })]);
    expect(summaryOf(reply)).toEqual(summaryOf({ content: blocks }));
  });

  it.each([
    ["", {}],
    ["null", {}],
    ['"{\\"a\\":1}"', { a: 1 }],
  ])("sends the argument text %j as an object", (given, expected) => {
    const adds = pieces(given, 3).map((piece) => add("toolcall", 0, piece));
    const deltas = [start(), openCall(0, "c1"), ...adds, close("toolcall", 0), done("toolUse")];
    const { reply, events } = roundTrip(name, deltas);
    expect(summaryOf(reply).calls).toEqual([["look", expected]]);
    expect(JSON.stringify(events)).not.toMatch(/"nul|\\\\\\"/);
  });

  it.each([
    ["an error", [failed("Overloaded")], "Overloaded"],
    ["nothing", [], "The stream ended before the reply was complete"],
  ])("never completes a call that is cut off by %s", (_, last, errorMessage) => {
    for (const meta of [{}, sample[0].meta]) {
      const deltas = [start(meta), openCall(0, "c1"), add("toolcall", 0, '{"path":"/tm'), ...last];
      const { events, reply } = roundTrip(name, deltas);
      expect(reply).toMatchObject({ stopReason: "error", errorMessage });
      expect(JSON.stringify(events)).not.toMatch(
        /content_block_stop|contentBlockStop|functionCall|\.done|"completed"|finish_reason":"/,
      );
    }
  });

  it.each([
    ["stop", undefined],
    ["length", undefined],
    ["error", "content_filter"],
  ])("translates the stop reason %s and the usage", (stopReason, rawStopReason) => {
    const counts = { input: 7, output: 5, cacheRead: 90, totalTokens: 102 };
    const message = { role: "assistant", content: [text("Hi")], stopReason, rawStopReason };
    const { reply } = roundTrip(name, deltasOf({ ...message, usage: counts }));
    expect(reply).toMatchObject({ stopReason, usage: counts });
  });

  it("leaves out another format's signatures and blocks, with a loss for each", () => {
    const { events, losses } = roundTrip(
      name,
      deltasOf({
        role: "assistant",
        api: "other",
        content: [
          thinking("Hm.", "SECRET"),
          { type: "provider", format: "other", kind: "k", data: "SECRET" },
          text("Hi"),
        ],
        stopReason: "stop",
        usage: {},
      }),
    );
    expect(JSON.stringify(events)).not.toContain("SECRET");
    expect(losses).toMatchObject([
      { code: "dropped_metadata", path: ["content", 0, "thinkingSignature"] },
      { code: "dropped_content", path: ["content", 1] },
    ]);
  });

  it.each([
    [[null], [0]],
    [
      [start(), { type: "text_delta", contentIndex: 0, delta: 5 }],
      [1, "delta"],
    ],
    [[start(), add("text", 0, "early")], [1]],
    [[start(), open("text", 0), add("thinking", 0, "other kind")], [2]],
    [[start(), done(), done()], [2]],
    [[start(), done("stop", { revisions: [{ contentIndex: 3, block: text("gap") }] })], [1]],
    [[start(), done("stop", { contentLength: 2 })], [1]],
  ])("refuses the deltas %j, naming the place", (deltas, path) => {
    const write = () => [...toStream(deltas)];
    expect(write).toThrow(ValidationError);
    expect(write).toThrow(expect.objectContaining({ issues: [expect.objectContaining({ path })] }));
  });

  it("keeps every text and call, however the blocks interleave", () => {
    fc.assert(
      fc.property(interleaved, fc.constantFrom({}, sample[0].meta), (deltas, meta) => {
        const { reply, losses } = roundTrip(name, [start(meta), ...deltas, done()]);
        expect(summaryOf(reply)).toEqual(summaryOf(assembleDeltas([start(), ...deltas, done()])));
        expect(losses).toEqual([]);
      }),
      runs(40),
    );
  });

  it("gives the final text and calls, or a loss, however the reply is revised", () => {
    fc.assert(
      fc.property(anyEvents, (source) => {
        const deltas = [...toDeltas(source)];
        fc.pre(!/"(name|toolName)":""/.test(JSON.stringify(deltas)));
        const message = assembleDeltas(deltas);
        const { reply, losses } = roundTrip(name, deltas);
        const isWhole = ["stop", "length", "toolUse"].includes(message.stopReason);
        // A call that went out and was then taken back or broken fails the stream.
        const hasUnsafeCall =
          /tool call that is|MALFORMED/.test(reply.errorMessage) &&
          losses.some(({ code }) => code !== "dropped_metadata");
        expect(reply.stopReason === "error").toBe(!isWhole || hasUnsafeCall);
        if (isWhole && losses.every(({ code }) => code === "dropped_metadata"))
          expect(summaryOf(reply)).toEqual(summaryOf(message));
      }),
      runs(40),
    );
  });
});

it.each(["reasoning", "reasoning_content"])("Chat streams its thinking under %s, once", (key) => {
  const detail = { type: "reasoning.text", text: "Hm.", signature: "U0lH" };
  const { value, deltas } = assemble(FORMATS["openai-chat"].fromStream, [
    chatChunk({ [key]: "Hm.", reasoning_details: [detail] }),
    chatChunk({ content: "Hi" }, { finish_reason: "stop" }),
  ]);
  const { events, reply } = roundTrip("openai-chat", deltas);
  expect(events[1].choices[0].delta).toEqual({ [key]: "Hm." });
  expect(reply.content).toEqual(value.content);
});

it("Responses sends encrypted reasoning only under its own id, however late that is known", () => {
  const item = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "RU5D" };
  const { events } = roundTrip("openai-responses", [
    start({ api: "openai-responses" }),
    open("thinking", 0),
    add("thinking", 0, "Hm."),
    close("thinking", 0, { contentSignature: JSON.stringify(item) }),
    done(),
  ]);
  expect(events.flatMap((event) => event.item ?? [])).toMatchObject([{ id: "rs_1" }, item]);
});

/** The deltas of a few blocks, which start in order and otherwise take turns at random. */
const interleaved = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom("text", "thinking", "toolcall"), fc.string()), {
      maxLength: 5,
    }),
    fc.array(fc.nat(9), { minLength: 9 }),
  )
  .map(([blocks, turns]) => {
    const queues = blocks.map(([kind, value], at) => [
      kind === "toolcall" ? openCall(at, `c${at}`) : open(kind, at),
      ...pieces(kind === "toolcall" ? JSON.stringify({ v: [value, {}] }) : value, 4).map((piece) =>
        add(kind, at, piece),
      ),
      close(kind, at),
    ]);
    const deltas = [];
    for (let started = 0; queues.some(({ length }) => length > 0); ) {
      const ready = queues.slice(0, started + 1).filter(({ length }) => length > 0);
      deltas.push(ready[turns[deltas.length % turns.length] % ready.length].shift());
      if (deltas.at(-1).type.endsWith("_start")) started++;
    }
    return deltas;
  });

it("a Responses message keeps an id that the deltas tell only at its end", () => {
  const textSignature = '{"v":1,"id":"msg_late"}';
  const deltas = [
    start({ api: "openai-responses" }),
    open("text", 0),
    add("text", 0, "Nine"),
    close("text", 0, { contentSignature: textSignature }),
    done(),
  ];
  const { reply, losses } = roundTrip("openai-responses", deltas);
  expect([reply.content, losses]).toEqual([[{ ...text("Nine"), textSignature }], []]);
});

it("the last Responses event replaces only a made-up id, and only for the same message", () => {
  const message = (id, text, rest) => ({
    type: "message",
    id,
    content: [{ type: "output_text", text }],
    ...rest,
  });
  const thought = (id, summary) => ({ type: "reasoning", id, summary });
  const read = (item, final) =>
    assemble(FORMATS["openai-responses"].fromStream, [
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: { output: [final] } },
    ]).value.content[0];
  const aside = message("msg_habcd12340", "Looking.", { phase: "commentary" });
  const signed = (final) => JSON.parse(read(aside, final).textSignature);
  expect(signed(message("m2", "Looking."))).toMatchObject({ id: "m2", phase: "commentary" });
  expect(signed(message("m2", "Nine"))).toMatchObject({ id: "msg_habcd12340" });
  expect(read(message("m1", "Nine"), message("m2", "Nine")).textSignature).toContain("m1");
  expect(read(thought("r1", [{ text: "Count." }]), thought("r2", [])).thinking).toBe("Count.");
});
