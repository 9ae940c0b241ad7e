import { ContextSchema, RequestOptionsSchema } from "@turnwire/validators/chat";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { canonicalBody } from "#support/canonical-body";
import { anyRequest, MARKER } from "#test/any-request";
import { FORMATS, frozen, MODELS } from "#test/replies";
import { runs } from "#test/runs";
import { translateRequest } from "./index.js";

const NAMES = Object.keys(FORMATS);
// Shrinking the random choices does not make a request smaller.
const RUNS = { ...runs(15), endOnFailure: true };

/** Keys whose values are too plain for a marker. Without one, the result must be different. */
const FLAGS =
  /^(cache_control|prompt_cache_breakpoint|strict|is_error|status|store|seed|top_?k|effort|max_?tokens|(disable_)?parallel_tool_(use|calls))$/i;

/** The path of every value inside `value`, with that value. */
const entriesIn = (value, path = []) => [
  [path, value],
  ...Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    entriesIn(inner, [...path, key]),
  ),
];

function without(body, path) {
  const copy = structuredClone(body);
  const holder = path.slice(0, -1).reduce((value, key) => value[key], copy);
  if (Array.isArray(holder)) holder.splice(path.at(-1), 1);
  else delete holder[path.at(-1)];
  return copy;
}

describe.each(NAMES)("a generated request of %s", (from) => {
  const { fromRequest, toRequest } = FORMATS[from];

  it("comes back whole, after it was stored in snake_case", () => {
    const model = MODELS[from];
    const property = fc.property(anyRequest(from), (body) => {
      const read = fromRequest(frozen(body), { model });
      const options = RequestOptionsSchema.parse(RequestOptionsSchema.toSnakeCase(read.options));
      const written = toRequest(ContextSchema.toSnakeCase(read.value), { ...options, model });
      expect(canonicalBody(from, written.value)).toEqual(canonicalBody(from, body));
      expect([...read.losses, ...written.losses]).toEqual([]);
    });
    fc.assert(property, RUNS);
  });

  it.each(NAMES.filter((name) => name !== from))("has every leaf in %s, or in a loss", (to) => {
    const translate = (body) => translateRequest(body, { from, to, model: MODELS[to] });
    const property = fc.property(anyRequest(from), (body) => {
      const translated = translate(body);
      const sent = JSON.stringify(translated.value);
      const lost = translated.losses.map(({ path }) =>
        JSON.stringify(path.reduce((value, key) => value[key], body)),
      );
      expect(lost).not.toContain(undefined);
      const isReported = (marker) => lost.some((each) => each.includes(marker));
      const missing = JSON.stringify(body)
        .match(MARKER)
        .filter((each) => !sent.includes(each));
      const silent = missing.filter((marker) => !isReported(marker));
      expect(silent).toEqual([]);

      const flags = entriesIn(body)
        .filter(
          ([path, value]) =>
            (FLAGS.test(path.at(-1)) && !(path.at(-1) === "store" && !value)) || value?.cachePoint,
        )
        .map(([path]) => path);
      const whole = JSON.stringify(translated);
      const ignored = flags.filter(
        (path) => JSON.stringify(translate(without(body, path))) === whole,
      );
      expect(ignored).toEqual([]);
    });
    fc.assert(property, RUNS);
  });
});
