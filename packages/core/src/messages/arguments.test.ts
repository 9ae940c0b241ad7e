import { expect, test } from "vitest";
import { parseArguments, stringifyArguments } from "./arguments.js";

test.each(["", " \n", "null", "{}", '"{}"'])("%j means no arguments", (text) => {
  expect(parseArguments(text)).toStrictEqual({ arguments: {} });
});

test.each(["[1]", "7", '"Brest"', '{"a":', '"[1]"'])(
  "%s is an error that keeps the text",
  (text) => {
    const argumentsError = `The arguments are not a JSON object: ${text}`;
    expect(parseArguments(text)).toStrictEqual({ arguments: {}, argumentsError });
  },
);

test.each([
  "9007199254740993",
  "-1152921504606846976",
  "0.12345678901234567890",
  "1e400",
  "1E-400",
])("%s is rounded, so the text is kept and sent again, after storage too", (number) => {
  const text = `{"note": "a \\" b\\\\", "n": [${number}]}`;
  const call = parseArguments(text);
  expect(call).toStrictEqual({ arguments: JSON.parse(text), argumentsText: text });
  expect(parseArguments(JSON.stringify(text))).toStrictEqual(call);
  expect(stringifyArguments(call)).toBe(text);
  expect(stringifyArguments(JSON.parse(JSON.stringify(call)))).toBe(text);
});

test.each([
  "9007199254740992",
  "0.30000000000000004",
  "1.50000000000000000000",
  "1000000000000000000000000",
  "-1.25e+300",
  "0e999",
  '"\\" 12345678901234567891"',
])("%s is not rounded", (value) => {
  expect(Object.keys(parseArguments(`{"n":${value}}`))).toEqual(["arguments"]);
});

test("an edit wins over the kept text, and a new order of keys is no edit", () => {
  const argumentsText = '{"id":9007199254740993,"fast":true}';
  const { id } = JSON.parse(argumentsText);
  expect(stringifyArguments({ arguments: { fast: true, id }, argumentsText })).toBe(argumentsText);
  expect(stringifyArguments({ arguments: { id: 1 }, argumentsText })).toBe('{"id":1}');
  expect(stringifyArguments({ arguments: {}, argumentsText: '{"id":' })).toBe("{}");
});
