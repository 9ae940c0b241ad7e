import { expect, test } from "vitest";
import { didError, firstCompletion, firstText, nonEmpty, noText } from "./accessors.js";

test("noText holds for absent and empty text, but not for white space", () => {
  expect([{}, { text: "" }, { text: " " }].map(noText)).toEqual([true, true, false]);
});

test.each([
  [{ completions: [], errors: ["other"] }, [false, undefined, undefined, true]],
  [{ completions: [{}, { text: "b" }], errors: [] }, [true, {}, undefined, false]],
  [{ completions: [{ text: "" }] }, [true, { text: "" }, "", false]],
])("reads %j", (output, expected) => {
  expect([nonEmpty, firstCompletion, firstText, didError].map((read) => read(output))).toEqual(
    expected,
  );
});
