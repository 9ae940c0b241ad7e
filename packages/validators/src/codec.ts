import type { Descriptor } from "./descriptor.js";
import type { Issue } from "./issue.js";
import { attempt, REFUSED, type UnknownKeys } from "./read.js";

/** The four functions that are generated for each type. */
export interface Codec {
  /** Ajv's verdict on a camelCase value with its defaults filled. */
  is(value: unknown): boolean;
  /** Makes such a value from any input, and leaves what is of the wrong type for `is` to refuse. */
  read(source: unknown, unknownKeys: UnknownKeys): unknown;
  /** The mapper for both directions. */
  rename(source: unknown, snake: boolean): unknown;
  describe(): Descriptor;
  /** Given for types that can hold themselves, where only the data bounds the recursion. */
  guard?(value: unknown): Issue | undefined;
}

/** A codec as `~codec` has it. Committed code reaches other families by these names. */
export interface PublicCodec extends Pick<Codec, "is" | "read" | "guard"> {
  respell: Codec["rename"];
  outline: Codec["describe"];
}

/** The parsed value, or `REFUSED`. */
export function decode(
  codec: Pick<Codec, "is" | "read">,
  input: unknown,
  mode: UnknownKeys,
): unknown {
  const data = attempt(codec.read, input, mode);
  return data !== REFUSED && codec.is(data) ? data : REFUSED;
}

/** Whether `parse` would take the value. */
export function accepts(codec: Pick<Codec, "is" | "read">, input: unknown): boolean {
  return decode(codec, input, "keep") !== REFUSED;
}
