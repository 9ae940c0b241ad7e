import { AssistantMessageEventSchema } from "@turnwire/validators/chat";
import fc from "fast-check";
import { expect, it } from "vitest";
import { anyEvents, callStart, done, overTheWire, start, step } from "#support/streams";
import { toDeltas, toEvents } from "../index.js";

const withoutPartial = ({ partial: _, ...rest }) => rest;

it("gives back the events that the deltas came from, with valid partials that stay as they were", () => {
  const property = fc.property(anyEvents, (events) => {
    const whenYielded = [];
    const again = Array.from(toEvents(toDeltas(events)), (event) => {
      whenYielded.push(overTheWire(event));
      return event;
    });
    expect(again.map(withoutPartial)).toEqual(events.map(withoutPartial));
    expect(again.every((event) => AssistantMessageEventSchema.is(event))).toBe(true);
    expect(overTheWire(again)).toEqual(whenYielded);
  });
  fc.assert(property, { seed: 4 });
});

it("shows in each partial what has arrived, and shares the blocks that did not change", () => {
  const events = [
    ...toEvents([
      start,
      step("text_start", 0),
      step("text_delta", 0, { delta: "Hi" }),
      callStart(1),
      step("toolcall_delta", 1, { delta: '{"a":["b' }),
      step("toolcall_delta", 1, { delta: 'c"]}' }),
      done,
    ]),
  ];
  const contents = events.slice(0, -1).map((event) => event.partial.content);
  expect(contents.map((content) => content.map((block) => block.text ?? block.arguments))).toEqual([
    [],
    [""],
    ["Hi"],
    ["Hi", {}],
    ["Hi", { a: ["b"] }],
    ["Hi", { a: ["bc"] }],
  ]);
  expect(contents[5][0]).toBe(contents[2][0]);
});

it("stops copying arguments of over 1,000 values, which would take quadratic time", () => {
  const parts = [`{"a":[${"0,".repeat(1001)}`, "1,"].map((delta) =>
    step("toolcall_delta", 0, { delta }),
  );
  const [, , first, second] = toEvents([start, callStart(0), ...parts, done]);
  expect(first.partial.content[0].arguments).toBe(second.partial.content[0].arguments);
});

it("is async for an async source, and throws when that stops early", async () => {
  const events = toEvents(ReadableStream.from([start]));
  expect((await events.next()).value.type).toBe("start");
  await expect(events.next()).rejects.toMatchObject({ code: "truncated", position: 1 });
});
