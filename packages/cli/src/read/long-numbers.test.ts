import fc from "fast-check";
import { expect, it } from "vitest";
import { LongNumbers } from "./long-numbers.js";

function throughDoubles(json: string) {
  const numbers = new LongNumbers();
  return numbers.restore(JSON.stringify(JSON.parse(numbers.protect(json))));
}

it.each([
  ["a 19-digit id", '{"id":1234567890123456789}'],
  ["the first integer that a double skips", "[9007199254740993,-9007199254740993]"],
  ["ids that round to one double", "[1234567890123456789,1234567890123456790,1234567890123456800]"],
  ["an integer that JavaScript would print with an exponent", "[100000000000000000000000,1e+23]"],
  ["a long decimal beside the short one that it rounds to", "[0.10000000000000000001,0.1]"],
  ["numbers beyond a double's range", "[1e400,-1e400,2E+400,1e-400,0]"],
  ["digits in a string", '["1234567890123456800","[1234567890123456790]",1234567890123456789]'],
])("keeps %s", (_, json) => {
  expect(throughDoubles(json)).toBe(json);
});

it.each(['{"id": ID}', '{\r\n\t"id":\n\t\tID\n}'])("keeps digits in the string %j", (text) => {
  const numbers = new LongNumbers();
  const json = JSON.stringify({ arguments: text.replace("ID", "1234567890123456789") });
  const call = JSON.parse(numbers.protect(json));
  expect(numbers.restore(JSON.stringify(JSON.parse(call.arguments)))).toBe(
    '{"id":1234567890123456789}',
  );
});

it("keeps digits in a string whose record is then put in a string", () => {
  const numbers = new LongNumbers();
  const json = JSON.stringify({ file: "[\n  1234567890123456789\n]" });
  expect(JSON.parse(numbers.restore(JSON.stringify(numbers.protect(json))))).toBe(json);
});

it("gives code the value that JSON.parse would", () => {
  const json = "[1234567890123456789, 4.4999999999999996e-05, 5.0000000000000000000]";
  expect(JSON.parse(new LongNumbers().protect(json))).toEqual(JSON.parse(json));
});

it("keeps a number of millions of digits", () => {
  const json = `[1${"2".repeat(10_000_000)},0.${"0".repeat(10_000_000)}1]`;
  expect(throughDoubles(json) === json).toBe(true);
});

it("does not make bad JSON good", () => {
  expect(() => throughDoubles("[01234567890123456789]")).toThrow(SyntaxError);
});

it("keeps any run of neighbouring integers", () => {
  const offsets = fc.array(fc.bigInt(-2000n, 2000n), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(fc.bigInt(-(10n ** 24n), 10n ** 24n), offsets, (base, near) => {
      const json = `[${near.map((offset) => base + offset).join(",")}]`;
      expect(throughDoubles(json)).toBe(json);
    }),
    { seed: 1 },
  );
});
