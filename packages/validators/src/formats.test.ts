import { fullFormats } from "ajv-formats/dist/formats.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as formats from "./formats.js";

const joined = (...parts: string[][]) =>
  fc.tuple(...parts.map((options) => fc.constantFrom(...options))).map((all) => all.join(""));
const DATE = [
  ["2024", "2026", "1900", "2000", "0000", "26"],
  ["-"],
  ["01", "02", "04", "12", "13", "00"],
  ["-"],
  ["01", "28", "29", "30", "31", "00"],
];
const TIME = [
  ["00", "12", "22", "23"],
  [":"],
  ["00", "29", "59"],
  [":"],
  ["00", "59", "60", "61"],
  ["", ".5", "."],
  ["", "Z", "z", "+01:00", "-01", "+0030", "-00:30", "+24:00", " "],
];
const dateTimes = joined(...DATE, ["T", "t", " ", "_"], ...TIME);
const pieces = (...all: string[]) =>
  fc.array(fc.constantFrom(...all), { maxLength: 6 }).map((some) => some.join(""));
const hosts = pieces("1", "ab", ":", "::", "1:2:3:", "1.2.3.4", "v1.x", "g").map(
  (host) => `//[${host}]`,
);
const uris = fc
  .tuple(
    fc.constantFrom("a:", "x+y:", "1:", ""),
    fc.oneof(fc.constant(""), hosts),
    pieces("/", "//", "a", "@", ":", ":80", "?", "#", "%2f", "%", " ", "é", "[", '"'),
  )
  .map((all) => all.join(""));

test.each([
  ["date", formats.isDate, joined(...DATE)],
  ["time", formats.isTime, joined(...TIME)],
  ["iso-time", formats.isIsoTime, joined(...TIME)],
  ["date-time", formats.isDateTime, dateTimes],
  ["iso-date-time", formats.isIsoDateTime, dateTimes],
  ["byte", formats.isByte, pieces("ab", "Z+/9", "c", "=", "==", "-")],
  ["regex", formats.isRegex, pieces("a", "(", ")", "[", "\\Z", "*", "\\")],
  ["uri", formats.isUri, uris],
])("%s is judged as ajv-formats judges it", (name, judge, texts) => {
  const theirs = fullFormats[name].validate ?? fullFormats[name];
  const samples = fc.sample(texts, { seed: 1, numRuns: 4000 });
  expect(samples.filter((text) => judge(text) !== theirs(text))).toEqual([]);
  expect(new Set(samples.map(judge)).size).toBe(2);
});

test("base64 may be wrapped, but every line counts", () => {
  expect(["QUJD\r\nRA==\n", "!!!\n", "QUJD\n!"].map(formats.isByte)).toEqual([true, false, false]);
});
