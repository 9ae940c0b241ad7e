import { expect, it } from "vitest";
import { locateProblems } from "./locate.js";

const text = `{
  "skipped": { "list": [[1]] },
  "list": [
    { "a": 1 },
    {
      "a": 2
    }
  ]
}`;

const linesOfPaths = (json, paths) =>
  locateProblems(
    json,
    paths.map((path) => ({ path })),
  ).map(({ lineOffset }) => lineOffset);

it("finds values that come after ones which no path leads into", () => {
  expect(linesOfPaths(text, [["list", 1, "a"], ["list"], []])).toEqual([5, 2, 0]);
});

it("gives a missing key the line of its object", () => {
  expect(linesOfPaths(text, [["list", 1, "b"], ["b"]])).toEqual([4, 0]);
});
