import { isCheckedFormat } from "../model/formats.js";
import { SCALAR_KEYWORDS } from "../model/json-schema.js";
import type { Check, Json, JsonObject, NamedValue, Scalar, Shape } from "../model/model.js";
import { pascalCase } from "../model/names.js";
import { refTo } from "../model/query.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import type { Conjunction } from "./conjunction.js";
import { generalChecks, plainCheck, withChecks } from "./read-checks.js";
import { optionsIn, type Scope } from "./type-table.js";

/** Bounds and patterns beside an `enum` are rare, and become checks. */
export function readEnum(scope: Scope, nodes: Conjunction, values: Json[]): Shape {
  const constrains = ([keyword, value]: [string, Json]): boolean =>
    SCALAR_KEYWORDS.includes(keyword) && (keyword !== "format" || isCheckedFormat(String(value)));
  const beside = nodes
    .map(({ assertions }) => Object.entries(assertions).filter(constrains))
    .filter((entries) => entries.length > 0)
    .map((entries) => plainCheck(scope, Object.fromEntries(entries) as JsonObject));
  return readListed(scope, nodes, values, [...beside, ...generalChecks(scope, nodes)]);
}

/** The shape of listed scalars. Values that have names get a type of their own. */
export function readListed(
  scope: Scope,
  nodes: Conjunction,
  listed: Json[],
  checks: Check[] = [],
): Shape {
  const values = listed.filter((value) => value !== null) as Scalar[];
  const hasNull = values.length < listed.length;
  if (values.length === 0) return withChecks<Shape>({ kind: hasNull ? "null" : "never" }, checks);
  const orNull = (shape: Shape): Shape =>
    hasNull ? { kind: "either", options: [shape, { kind: "null" }] } : shape;
  const plain: Shape = isOpenEnum(scope, values) ? openShape(values) : { kind: "enum", values };
  const namedValues = namesOf(nodes, values);
  if (!namedValues || (hasNull && checks.length > 0)) return withChecks(orNull(plain), checks);

  const define = ({ owner }: Scope): Shape => {
    owner.namedValues = namedValues;
    return withChecks(plain, checks);
  };
  const isWholeType = scope.enclosing.length === 0 && !hasNull;
  return isWholeType
    ? define(scope)
    : orNull(refTo(scope.table.inline(scope, nodes, "enum", define)));
}

/** A single value is a constant, which `--open-enums` leaves closed. */
export function isOpenEnum(scope: Scope, values: Json[]): boolean {
  const isAll = (type: string): boolean => values.every((value) => typeof value === type);
  return !!optionsIn(scope).openEnums && values.length > 1 && (isAll("string") || isAll("number"));
}

function openShape(values: Scalar[]): Shape {
  if (typeof values[0] === "string") return { kind: "string", knownValues: values as string[] };
  const kind = values.every(Number.isInteger) ? "integer" : "number";
  return { kind, knownValues: values as number[] };
}

interface Label {
  name: Json | undefined;
  description: Json | undefined;
}

function namesOf(nodes: Conjunction, values: Scalar[]): NamedValue[] | undefined {
  const labels = new Map(nodes.flatMap(labelsOf).reverse());
  const taken = new Set<string>();
  const named: NamedValue[] = [];
  for (const value of values) {
    const { name, description } = labels.get(value) ?? {};
    if (typeof name !== "string" || typeof value === "boolean") return undefined;
    const base = identifier(name);
    let free = base;
    for (let number = 2; taken.has(free); number++) free = `${base}${number}`;
    taken.add(free);
    named.push({
      name: free,
      value,
      description: typeof description === "string" ? description : undefined,
    });
  }
  return named;
}

function labelsOf({ assertions, annotations, choice }: SchemaNode): [Json, Label][] {
  const names = annotations["x-enum-varnames"] ?? annotations["x-enumNames"];
  if (names && names.length <= (assertions.enum?.length ?? 0)) {
    const descriptions = Object(annotations["x-enum-descriptions"]);
    return (assertions.enum ?? []).map((value, at) => [
      value,
      {
        name: names[at],
        description: descriptions[Array.isArray(descriptions) ? at : String(value)],
      },
    ]);
  }
  return (choice?.members ?? []).flatMap(({ assertions: { enum: values = [] }, annotations }) =>
    values.length === 1
      ? [[values[0] ?? null, { name: annotations.title, description: annotations.description }]]
      : [],
  );
}

function identifier(text: string): string {
  const name = /^[A-Za-z]\w*$/.test(text) ? text : pascalCase(text);
  return /^[A-Za-z]/.test(name) ? name : `Value${name}`;
}
