import { describe, expect, it } from "vitest";
import {
  aborted,
  assemble,
  callStart,
  done,
  reply,
  start,
  step,
  streamErrorOf,
} from "#support/streams";
import { checkOrder, toDeltas, toEvents } from "../index.js";
import { MAX_BLOCKS } from "./limits.js";

const opened = [start, step("text_start", 0), step("text_delta", 0, { delta: "Hi" })];
const end = step("text_end", 0, { content: "Hi" });
const more = (index, type = "text_delta") => step(type, index, { delta: "!" });

function asEvent(delta) {
  if (delta.type === "done")
    return {
      type: "done",
      reason: "stop",
      message: reply({ content: [{ type: "text", text: "Hi" }] }),
    };
  return { ...delta, partial: reply() };
}

describe.each([
  ["the assembler", assemble],
  ["toEvents", (deltas) => [...toEvents(deltas)]],
  ["toDeltas", (deltas) => [...toDeltas(deltas.map(asEvent))]],
  ["checkOrder on deltas", (deltas) => [...checkOrder(deltas)]],
  ["checkOrder on events", (deltas) => [...checkOrder(deltas.map(asEvent))]],
])("%s", (_, read) => {
  it.each([
    ["before_start", "text_delta for block 1, which has not started", [more(1)]],
    ["before_start", "text_end for block 1, which has not started", [{ ...end, contentIndex: 1 }]],
    ["repeated_start", "a second start", [start]],
    ["repeated_start", "toolcall_start for block 0, which has already started", [callStart(0)]],
    ["after_end", "text_delta for block 0, which has already ended", [end, more(0)]],
    ["after_end", "text_end for block 0, which has already ended", [end, end]],
    [
      "wrong_kind",
      "thinking_delta for block 0, which is a text block",
      [more(0, "thinking_delta")],
    ],
    [
      "wrong_kind",
      "toolcall_delta for block 0, which is a text block",
      [more(0, "toolcall_delta")],
    ],
    ["bad_index", "text_start for block 2, which skips block 1", [step("text_start", 2)]],
    ["bad_index", "limit of 10000 blocks", [step("text_start", 2 ** 32)]],
    ["bad_index", "limit of 10000 blocks", [more(1e9)]],
    ["bad_index", "contentIndex", [more(-1)]],
    ["bad_index", "contentIndex", [more(0.5)]],
    ["bad_index", "contentIndex", [more("__proto__")]],
    ["after_last_event", "text_delta after the stream's done", [done, more(0)]],
    ["after_last_event", "done after the stream's done", [done, done]],
    ["invalid_event", "delta", [step("text_delta", 0, { delta: 7 })]],
    ["invalid_event", "type", [{ type: "ping" }]],
  ])("throws %s: %s", (code, words, rest) => {
    const error = streamErrorOf(() => read([...opened, ...rest]));
    const position = opened.length + rest.length - 1;
    expect(error).toMatchObject({ name: "StreamError", code, position });
    expect(error.message).toContain(`event ${position}: `);
    expect(error.message).toContain(words);
    expect(error.partial.content).toEqual([{ type: "text", text: "Hi" }]);
  });

  it("throws when the stream just stops", () => {
    expect(streamErrorOf(() => read(opened))).toMatchObject({
      code: "truncated",
      position: 3,
      partial: { stopReason: "pending", content: [{ text: "Hi" }] },
    });
    expect(streamErrorOf(() => read([]))).toMatchObject({ code: "truncated", position: 0 });
  });

  it.each([step("text_start", 0), done])("throws for $type before start", (first) => {
    expect(streamErrorOf(() => read([first]))).toMatchObject({ code: "before_start", position: 0 });
  });
});

describe("the last delta", () => {
  const block = { type: "thinking", thinking: "" };

  it.each([
    ["bad_index", { revisions: [{ contentIndex: 2, block }] }],
    ["bad_index", { contentLength: 2 }],
    ["wrong_kind", { revisions: [{ contentIndex: 0, block, append: true }] }],
    ["before_start", { revisions: [{ contentIndex: 1, block, append: true }] }],
  ])("throws %s for %j", (code, fields) => {
    const error = streamErrorOf(() => assemble([...opened, { ...done, ...fields }]));
    expect(error).toMatchObject({ code, position: 3, partial: { stopReason: "pending" } });
  });
});

it("takes blocks up to the limit", () => {
  const starts = Array.from({ length: MAX_BLOCKS + 1 }, (_, index) => step("text_start", index));
  const error = streamErrorOf(() => assemble([start, ...starts]));
  expect(error.code).toBe("bad_index");
  expect(error.partial.content).toHaveLength(MAX_BLOCKS);
});

it.each([[[aborted]], [[...opened, aborted]], [[...opened, done]]])(
  "checkOrder passes on the very items of a sound stream",
  (deltas) => {
    const passed = [...checkOrder(deltas)];
    expect(passed.map((item) => deltas.indexOf(item))).toEqual([...deltas.keys()]);
  },
);
