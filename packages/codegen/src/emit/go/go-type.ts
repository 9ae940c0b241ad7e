import type {
  Definition,
  Family,
  NumberShape,
  Scalar,
  Shape,
  StringShape,
  TupleShape,
} from "../../model/model.js";
import { isDecimal, resolve } from "../../model/query.js";

export interface GoType {
  code: string;
  /** Whether nil is one of its values already. */
  hasNil: boolean;
  /** Names the field that holds this type in an untagged union. */
  label: string;
}

export const ANY: GoType = { code: "any", hasNil: true, label: "anything" };
const RAW: GoType = { code: "json.RawMessage", hasNil: true, label: "raw" };
const SCALARS = {
  boolean: { code: "bool", hasNil: false, label: "bool" },
  integer: { code: "int64", hasNil: false, label: "integer" },
  unsigned: { code: "uint64", hasNil: false, label: "unsigned" },
  bigint: { code: "*big.Int", hasNil: true, label: "big" },
  number: { code: "float64", hasNil: false, label: "double" },
  decimal: { code: "json.Number", hasNil: false, label: "number" },
  string: { code: "string", hasNil: false, label: "string" },
} satisfies Record<string, GoType>;

type ScalarKind = keyof typeof SCALARS;
type ScalarShape = Extract<Shape, { kind: "boolean" }> | NumberShape | StringShape;

export function isScalar(shape: Definition): shape is ScalarShape {
  return ["boolean", "integer", "number", "string"].includes(shape.kind);
}

export function scalarType(shape: ScalarShape): GoType {
  return SCALARS[kindOfShape(shape)];
}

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
  const shapes = [...prefixItems, ...(hasRest ? [items] : [])].map(resolve);
  const [only = RAW, other] = new Set(shapes.map((s) => (isScalar(s) ? scalarType(s) : RAW)));
  return other ? RAW : only;
}

/** One type for each JSON type among scalar shapes. */
export function scalarTypes(shapes: Shape[], family: Family): GoType[] {
  const resolved = shapes.map(resolve);
  const kindsOf = (shape: Definition): ScalarKind[] => {
    if (shape.kind === "enum") return shape.values.map((value) => kindOfValue(value, family));
    return isScalar(shape) ? [kindOfShape(shape)] : [];
  };
  const kinds = new Set(resolved.flatMap(kindsOf));
  const numeric = [...kinds].filter((kind) => kind !== "boolean" && kind !== "string");
  if (numeric.length > 0) {
    for (const kind of numeric) kinds.delete(kind);
    kinds.add(resolved.some(isDecimal) ? "decimal" : widest(numeric));
  }
  return (Object.keys(SCALARS) as ScalarKind[]).flatMap((k) => (kinds.has(k) ? SCALARS[k] : []));
}

function widest(kinds: ScalarKind[]): ScalarKind {
  const [only, other] = kinds;
  if (only && !other) return only;
  if (kinds.every((kind) => kind === "integer" || kind === "number")) return "number";
  return kinds.includes("number") || kinds.includes("decimal") ? "decimal" : "bigint";
}

function kindOfShape(shape: ScalarShape): ScalarKind {
  if (shape.kind === "number" && shape.format === "decimal") return "decimal";
  if (shape.kind !== "integer") return shape.kind;
  const { format, bigint, minimum = -1, maximum = 0 } = shape;
  if (format === "uint64" || (minimum >= 0 && maximum > 2 ** 63 && maximum <= 2 ** 64))
    return "unsigned";
  return bigint && format !== "int64" ? "bigint" : "integer";
}

function kindOfValue(value: Scalar, { exactIntegers }: Family): ScalarKind {
  if (typeof value !== "number") return typeof value === "string" ? "string" : "boolean";
  const exact = exactIntegers.get(value);
  if (exact === undefined) return Number.isSafeInteger(value) ? "integer" : "number";
  return BigInt.asIntN(64, exact) === exact ? "integer" : "decimal";
}
