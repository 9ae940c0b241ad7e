import { type Fields, setOwn } from "./json.js";
import { agreeUnlessNull, REFUSED } from "./read.js";

/** Stores a respelled key. Throws `REFUSED` rather than let one spelling overwrite the other. */
export function put(result: Fields, key: string, value: unknown): void {
  if (value === undefined) return;
  const agreed = Object.hasOwn(result, key) ? agreeUnlessNull(result[key], value) : value;
  if (agreed === REFUSED) throw REFUSED;
  setOwn(result, key, agreed);
}
