import { isRecord } from "./json.js";

/** The reader of a `bigint`. A number that may have been rounded is left for `is` to refuse. */
export function toBigint(value: unknown): unknown {
  return Number.isSafeInteger(value) ? BigInt(value as number) : value;
}

/** A copy in which each bigint is the nearest number. */
export function withoutBigints(value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  if (Array.isArray(value)) return value.map(withoutBigints);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutBigints(item)]),
  );
}
