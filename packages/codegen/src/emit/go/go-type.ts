import type { Family, Scalar, Shape, TupleShape } from "../../model/model.js";
import { resolve } from "../../model/query.js";

export interface GoType {
  code: string;
  /** Whether nil is one of its values already. */
  hasNil: boolean;
  /** Names the field that holds this type in an untagged union. */
  label: string;
}

export const ANY: GoType = { code: "any", hasNil: true, label: "anything" };
const RAW: GoType = { code: "json.RawMessage", hasNil: true, label: "raw" };
export const SCALARS = {
  boolean: { code: "bool", hasNil: false, label: "bool" },
  integer: { code: "int64", hasNil: false, label: "integer" },
  number: { code: "float64", hasNil: false, label: "double" },
  string: { code: "string", hasNil: false, label: "string" },
} satisfies Record<string, GoType>;

/** A type in which nil differs from every value, `0`, `""` and `{}` included. */
export function nilable({ code, hasNil }: GoType): string {
  return hasNil ? code : `*${code}`;
}

export function listOf({ code, label }: GoType): GoType {
  return { code: `[]${code}`, hasNil: true, label: `${label}_array` };
}

/** A scalar if every item is that scalar, as in a pair of integers. */
export function tupleItem({ prefixItems, items, maxItems = Infinity }: TupleShape): GoType {
  const hasRest = items.kind !== "never" && maxItems > prefixItems.length;
  const kinds = new Set([...prefixItems, ...(hasRest ? [items] : [])].map((s) => resolve(s).kind));
  const found = Object.entries(SCALARS).find(([kind]) => [...kinds].join() === kind);
  return found?.[1] ?? RAW;
}

/** One type for each JSON type among scalar shapes. */
export function scalarTypes(shapes: Shape[], family: Family): GoType[] {
  const kindsOf = (shape: Shape): string[] => {
    const resolved = resolve(shape);
    if (resolved.kind !== "enum") return [resolved.kind];
    return resolved.values.map((value) => scalarKind(value, family));
  };
  const kinds = new Set(shapes.flatMap(kindsOf));
  if (kinds.has("number")) kinds.delete("integer");
  return Object.entries(SCALARS).flatMap(([kind, type]) => (kinds.has(kind) ? [type] : []));
}

function scalarKind(value: Scalar, { exactIntegers }: Family): string {
  if (typeof value !== "number") return typeof value;
  const exact = exactIntegers.get(value);
  const fitsInt64 = exact !== undefined && BigInt.asIntN(64, exact) === exact;
  return fitsInt64 || Number.isSafeInteger(value) ? "integer" : "number";
}
