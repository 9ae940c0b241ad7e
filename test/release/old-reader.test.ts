import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyEvents, callStart, done, start, step } from "#support/streams";
import { toDeltas, toEvents } from "../../packages/core/src/index.js";
import {
  ContextSchema,
  MessageSchema,
} from "../../packages/validators/src/generated/chat/index.js";
import { expectOldAssemblerAgrees, expectOldReaderKeeps } from "./old-reader.js";

const examplesOf = (type) =>
  JSON.parse(
    readFileSync(new URL(`../../schemas/chat/${type}.schema.json`, import.meta.url), "utf8"),
  ).examples;

test("0.1.0 passes on every example of a message and a context", () => {
  const roles = {
    UserMessage: "user",
    AssistantMessage: "assistant",
    ToolResultMessage: "toolResult",
    SystemMessage: "system",
  };
  for (const [type, role] of Object.entries(roles)) {
    for (const example of examplesOf(type))
      expectOldReaderKeeps(MessageSchema.parse({ role, ...example }));
  }
  for (const example of examplesOf("Context")) expectOldReaderKeeps(ContextSchema.parse(example));
});

test("0.1.0 assembles the same message from whatever toDeltas writes", () => {
  const property = fc.property(anyEvents, (events) => {
    const deltas = [...toDeltas(events)];
    // Where early parts are taken back, 0.1.0 keeps the empty list that does it.
    fc.pre(deltas.at(-1).meta?.extraParts?.length !== 0);
    expectOldReaderKeeps(expectOldAssemblerAgrees(deltas));
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});

test.each(["null", '"{\\"a\\":1}"', '{"id":9007199254740993}'])(
  "toDeltas spells out the arguments %s, which 0.1.0 reads otherwise",
  (text) => {
    const deltas = [start, callStart(0), step("toolcall_delta", 0, { delta: text }), done];
    expect(() => expectOldAssemblerAgrees(deltas)).toThrow();
    expectOldAssemblerAgrees(toDeltas(toEvents(deltas)));
  },
);
