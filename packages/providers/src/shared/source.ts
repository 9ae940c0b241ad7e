import { ValidationError } from "@turnwire/validators";
import { createIssue, describeValue } from "@turnwire/validators/internal";

export type Source = Iterable<unknown> | AsyncIterable<unknown>;

export function isIterable(source: unknown): source is Source {
  const object = Object(source);
  return (
    typeof source !== "string" && (Symbol.asyncIterator in object || Symbol.iterator in object)
  );
}

/** Refuses what is no stream at once, and not at the first read. */
export function checkIterable(source: unknown, items: string): Source {
  if (isIterable(source)) return source;
  const got = source instanceof Promise ? "a promise: await it first" : describeValue(source);
  const detail = `expected an iterable of ${items}, got ${got}`;
  throw new ValidationError([createIssue("invalid_type", [], detail)]);
}
