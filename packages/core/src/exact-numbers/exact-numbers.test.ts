import { carryNumbers, noteNumbers, stringifyExact } from "@turnwire/validators/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { noteArgumentNumbers } from "./argument-numbers.js";

function read(json) {
  const value = JSON.parse(json);
  noteNumbers(json, value);
  return value;
}

it.each([
  ["ids that round to one double", "[1234567890123456789,1234567890123456790,1234567890123456800]"],
  ["an integer that JavaScript would print with an exponent", "[100000000000000000000000,1e+23]"],
  ["a long decimal beside the short one that it rounds to", "[0.10000000000000000001,0.1]"],
  ["numbers beyond a double's range", "[1e400,-1e400,2E+400,1e-400,0]"],
  ["floats that are whole", '{"a":1.0,"b":[-0,-0.0,1,2E3],"c":true}'],
  ["strings that look like numbers", '["[1234567890123456790]\\\\","\\",1.0",1234567890123456789]'],
  ["keys that objects inherit", '{"__proto__":1.0,"constructor":{"toString":2.0},"\\n":3.0}'],
])("keeps %s", (_, json) => {
  expect(stringifyExact(read(json))).toBe(json);
});

it("keeps a number of millions of digits", () => {
  const json = `[1${"2".repeat(5_000_000)},0.${"0".repeat(5_000_000)}1]`;
  expect(stringifyExact(read(json)) === json).toBe(true);
});

it("takes the last of two equal keys", () => {
  expect(stringifyExact(read('{"a":1.0,"b":[2.0],"a":1,"b":{"0":2}}'))).toBe('{"a":1,"b":{"0":2}}');
});

it("writes a number that was changed as it now is", () => {
  expect(stringifyExact(Object.assign(read("[1.0,2.0]"), [5]))).toBe("[5,2.0]");
});

it("lays any value out as JSON.stringify does, with any number in it kept", () => {
  const number = fc.stringMatching(/^-?(0|[1-9]\d{0,22})(\.\d{1,22})?([eE][+-]?\d{1,3})?$/);
  fc.assert(
    fc.property(fc.jsonValue(), number, fc.constantFrom("", "  ", "\t"), (value, text, indent) => {
      const json = JSON.stringify([value, { n: "HERE" }], null, indent).replace('"HERE"', text);
      expect(stringifyExact(read(json), indent)).toBe(json);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("carries long numbers to rebuilt objects, by key and then by value", () => {
  const [a, b, c, d] = [1, 2, 3, 4].map((last) => `123456789012345678${last}`);
  const source = read(`[{"x":${a},"y":${b},"old":${c},"tiny":1e-400},{"x":${d}}]`);
  const [{ x, y, old, tiny }] = source;
  const result = [{ count: 0, y, renamed: old, x, tiny }, { x }];
  carryNumbers(source, result);
  expect(stringifyExact(result)).toBe(
    `[{"count":0,"y":${b},"renamed":${c},"x":${a},"tiny":1e-400},{"x":${d}}]`,
  );
});

it("takes digits from argumentsText, unless the arguments have been given others", () => {
  const argumentsText = '{"id": 1234567890123456789}';
  const calls = ["800", "789", "788"].map((end) => ({
    type: "toolCall",
    arguments: read(`{"id":1234567890123456${end}}`),
    argumentsText,
  }));
  noteArgumentNumbers([{ role: "assistant", content: calls }]);
  expect(calls.map((call) => [stringifyExact(call.arguments), call.argumentsText])).toEqual([
    ['{"id":1234567890123456789}', argumentsText],
    ['{"id":1234567890123456789}', argumentsText],
    ['{"id":1234567890123456788}', undefined],
  ]);
});
