import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect } from "vitest";
import { canonical } from "../../packages/codegen/src/model/canonical.js";
import { explain } from "../../packages/validators/src/explain.js";
import { arbitraryOf } from "./arbitrary.js";

const copy = (value) => JSON.parse(JSON.stringify(value));

/** Values that the schema allows read the same in either spelling, and map there and back. */
export function roundTrips({ definition }, schema) {
  return fc.property(arbitraryOf(definition), (input) => {
    const before = JSON.stringify(input);
    const parsed = schema.parse(input, { unknownKeys: "reject" });
    const snake = schema.toSnakeCase(parsed);
    expect(copy(parsed)).toEqual(copy(canonical(definition, input, "camel")));
    expect(copy(snake)).toEqual(copy(canonical(definition, input, "snake")));
    expect([schema.parse(snake), schema.toCamelCase(snake)]).toEqual([parsed, parsed]);
    expect(schema.is(parsed)).toBe(true);
    expect(JSON.stringify(input)).toBe(before);
  });
}

/** Every object or list inside a value, with each of its keys. */
const places = (value) =>
  value && typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
    : [];

const replacement = fc.oneof(
  fc.constantFrom(undefined, null, -1, 0.5, "", "other", true, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A valid value in snake_case, with one thing inside it replaced or removed. */
export const damaged = ({ definition }, schema) =>
  fc.tuple(arbitraryOf(definition), fc.nat(), replacement).map(([input, choice, other]) => {
    const box = { value: copy(schema.toSnakeCase(input)) };
    const all = places(box);
    const [parent, key] = all[choice % all.length];
    Object.defineProperty(parent, key, { value: other, enumerable: true });
    return copy(box).value ?? null;
  });

/** The validator, the wording of its issues, `is` and an independent judge all agree. */
export function verdictsAgree(type, schema, judge) {
  return fc.property(damaged(type, schema), (input) => {
    const { success, data, issues } = schema.safeParse(input);
    expect(success).toBe(judge(input));
    expect(schema.is(input)).toBe(success && isDeepStrictEqual(copy(data), input));
    // With nothing to say, `explain` falls back on this sentence.
    const { read, outline } = schema["~codec"];
    const [{ message }] = issues ?? explain({ read, describe: outline }, input, "keep");
    expect(message === "expected plain JSON data").toBe(success);
  });
}
