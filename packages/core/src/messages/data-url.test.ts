import { expect, test } from "vitest";
import { splitDataUrl } from "./data-url.js";

test.each([
  ["data:image/png;base64,AAAA", "image/png", "", true, "AAAA"],
  ["DATA:audio/pcm;rate=24000;BASE64,AAAA", "audio/pcm", ";rate=24000", true, "AAAA"],
  ["data:text/csv;charset=utf-8,a,b%0A", "text/csv", ";charset=utf-8", false, "a,b%0A"],
  ["data:;base64,", "", "", true, ""],
  ["data:,;base64,", "", "", false, ";base64,"],
])("splits %s", (url, mediaType, parameters, isBase64, body) => {
  expect(splitDataUrl(url)).toEqual({ mediaType, parameters, isBase64, body });
});

test.each(["https://example.com/data:,", "data:image/png;base64", "AAAA"])("%s is none", (url) => {
  expect(splitDataUrl(url)).toBeUndefined();
});
