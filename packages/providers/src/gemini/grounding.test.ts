import { expect, it } from "vitest";
import { assistant, text } from "#test/conversations";
import { fromResponse, toResponse } from "./index.js";

const words = "Ébb 潮 🌊 flood";
const cite = (startIndex, endIndex) => ({ url: "https://example.com/", startIndex, endIndex });
const write = (...citations) => toResponse(assistant([{ ...text(words), citations }])).value;
const segmentsOf = (response) =>
  response.candidates[0].groundingMetadata.groundingSupports.map(({ segment }) => segment);

it("writes a citation's range in UTF-8 bytes, and reads it back in code points", () => {
  const response = write(cite(0, 3), cite(4, 7), cite(8, 13));
  expect(segmentsOf(response)).toEqual([
    { endIndex: 4, text: "Ébb" },
    { startIndex: 5, endIndex: 13, text: "潮 🌊" },
    { startIndex: 14, endIndex: 19, text: "flood" },
  ]);
  expect(fromResponse(response).value.content[0].citations).toMatchObject([
    cite(0, 3),
    cite(4, 7),
    cite(8, 13),
  ]);
});

it("ends a range that runs past the text at the text's end", () => {
  expect(segmentsOf(write(cite(8, 99)))).toEqual([{ startIndex: 14, endIndex: 19, text: "flood" }]);
});
