import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { root } from "#support/generated-project";
import {
  anyArguments,
  anyEvents,
  callStart,
  overTheWire,
  pieces,
  start,
  step,
} from "#support/streams";
import { run } from "../../conformance/functions.js";
import { toDeltas } from "../../packages/core/src/index.js";

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 21, numRuns });
const anyDeltas = anyEvents.map((events) => overTheWire([...toDeltas(events)]));

/** A stream with one item dropped, repeated, moved or spoiled. */
const withFault = (streams) =>
  fc.tuple(streams, fc.nat(), fc.nat(), fc.nat(3)).map(([items, from, to, fault]) => {
    const [item] = items.splice(from % items.length, fault === 0 ? 0 : 1);
    const faulty = [[items[0]], [], [item], [{ ...item, contentIndex: (to % 5) - 1 }]][fault];
    return items.toSpliced(to % (items.length + 1), 0, ...faulty);
  });

const anyCall = fc
  .tuple(anyArguments, fc.integer({ min: 1, max: 12 }), fc.boolean())
  .map(([value, size, isAscii]) => {
    const json = JSON.stringify(value, null, size % 3);
    const escaped = json.replace(
      /[\x80-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    const deltas = pieces(isAscii ? escaped : json, size).map((delta) =>
      step("toolcall_delta", 0, { delta }),
    );
    return [start, callStart(0), ...deltas];
  });

test.each([
  ["toDeltas", "events", sample(anyEvents, 200)],
  ["toDeltas", "faulty events", sample(withFault(anyEvents), 100)],
  ["toEvents", "deltas", sample(anyDeltas, 100)],
  ["assemble", "faulty deltas", sample(withFault(anyDeltas), 300)],
  ["assembleLive", "a call's arguments", sample(anyCall, 100)],
])("%s gives the same in Python for random %s", async (name, _, streams) => {
  const input = streams.map((stream) => JSON.stringify([name, [stream]])).join("\n");
  const output = execFileSync("python", ["conformance/functions.py"], {
    cwd: root,
    input,
    maxBuffer: 2 ** 30,
  });
  const results = parseJsonLines(String(output));
  expect(results).toHaveLength(streams.length);
  for (const [index, stream] of streams.entries()) {
    expect(results[index], JSON.stringify(stream)).toEqual(await run(name, [stream]));
  }
});
