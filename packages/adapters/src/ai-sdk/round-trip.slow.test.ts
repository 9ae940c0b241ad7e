import { toDeltas } from "@turnwire/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyEvents, assemble } from "#support/streams";
import { receive } from "#test/browser";
import { anyReply, anyResult, TRUSTING } from "#test/conversations";
import { fromUIMessages, toUIMessageStream } from "./index.js";

const roundTrip = async (source) =>
  fromUIMessages(await receive(toUIMessageStream(source, TRUSTING)), TRUSTING).value;

describe("through the SDK's transport and reader", () => {
  const runs = { seed: 1, numRuns: 100 };

  test("any replies and results come back unchanged", async () => {
    const loops = fc.tuple(
      anyReply,
      fc.array(fc.oneof(anyReply, anyResult, anyResult), { maxLength: 4 }),
    );
    const property = fc.asyncProperty(loops, async ([first, rest]) => {
      expect(await roundTrip([first, ...rest])).toEqual([first, ...rest]);
    });
    await fc.assert(property, runs);
  });

  test("any deltas, interleaved, revised or cut, give their final message", async () => {
    // The SDK's client refuses this key, as stream.test.ts shows.
    const withoutProto = (events) =>
      JSON.parse(JSON.stringify(events).replaceAll("__proto__", "proto"));
    const property = fc.asyncProperty(anyEvents.map(withoutProto), async (events) => {
      const deltas = [...toDeltas(events)];
      expect(await roundTrip(deltas)).toEqual([assemble(deltas)]);
    });
    await fc.assert(property, runs);
  });
});
