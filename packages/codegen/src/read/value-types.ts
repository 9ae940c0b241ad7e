import { isCheckedFormat } from "../model/formats.js";
import { memoize } from "../model/graph.js";
import { jsonTypeOf, sameJson } from "../model/json.js";
import type { Json } from "../model/model.js";
import { TYPE_NAMES, type TypeName } from "../normalize/keywords.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import { type Conjunction, constraints, expand, usesAny, usesOnly } from "./conjunction.js";
import { isFalse } from "./properties.js";

/**
 * The types that `type` and `enum` leave, without looking into choices. A list that has `number`
 * has `integer` too, so that lists intersect as the types do.
 */
export const statedTypes = memoize((nodes: Conjunction): TypeName[] => {
  const lists = nodes.flatMap(ownTypes);
  const impliesObject =
    lists.length === 0 &&
    !nodes.some(statesTypeInChoice) &&
    nodes.some(
      ({ maps, subschemas: { additionalProperties: rest } }) =>
        maps.properties || (rest && isFalse(rest)),
    );
  if (impliesObject) return ["object"];
  const isWhole = nodes.some(({ assertions }) => /^(int32|u?int64)$/.test(assertions.format ?? ""));
  return (lists[0] ?? TYPE_NAMES).filter(
    (type) => lists.every((list) => list.includes(type)) && !(isWhole && type === "number"),
  );
});

export function ownTypes({ assertions }: SchemaNode): TypeName[][] {
  const lists = [assertions.type, assertions.enum?.map(typeOfValue)];
  return lists.flatMap((list) => (list ? [[...new Set(list.flatMap(withIntegers))]] : []));
}

function withIntegers(type: TypeName): TypeName[] {
  return type === "number" ? [type, "integer"] : [type];
}

function typeOfValue(value: Json): TypeName {
  return Number.isInteger(value) ? "integer" : jsonTypeOf(value);
}

function statesTypeInChoice({ choice }: SchemaNode): boolean {
  return choice?.members.some((member) => usesAny(expand(member), ["type", "enum"])) ?? false;
}

/** The values that every `enum` lists and every `type` allows, if there is an `enum`. */
export function listedValues(nodes: Conjunction): Json[] | undefined {
  return intersect(
    nodes,
    nodes.flatMap(({ assertions }) => (assertions.enum ? [assertions.enum] : [])),
  );
}

/** The values, where the nodes say nothing but which values there are, also through choices. */
export const fixedValues = memoize((all: Conjunction): Json[] | undefined => {
  const nodes = constraints(all);
  const onlyLists = (node: SchemaNode): boolean =>
    usesOnly(node, ["type", "enum", "anyOf", "oneOf", "format", "x-bigint"]) &&
    !isCheckedFormat(node.assertions.format ?? "");
  if (!nodes.every(onlyLists)) return undefined;
  if (statedTypes(nodes).join() === "null" && !usesAny(nodes, ["anyOf", "oneOf", "enum"]))
    return [null];
  const lists: Json[][] = [];
  for (const { assertions, choice } of nodes) {
    if (assertions.enum) lists.push(assertions.enum);
    if (!choice) continue;
    const members = choice.members.map((member) => fixedValues(expand(member)));
    if (!members.every((values) => values !== undefined)) return undefined;
    const values = members.flat(1);
    if (choice.keyword === "oneOf" && distinct(values).length < values.length) return undefined;
    lists.push(values);
  }
  return intersect(nodes, lists);
});

function intersect(nodes: Conjunction, [first, ...others]: Json[][]): Json[] | undefined {
  const types = statedTypes(nodes);
  const tests = others.map((list) => {
    const scalars = new Set(list);
    return (value: Json) =>
      scalars.has(value) || (typeof value === "object" && list.some((v) => sameJson(v, value)));
  });
  return (
    first &&
    distinct(first).filter((v) => types.includes(typeOfValue(v)) && tests.every((has) => has(v)))
  );
}

function distinct(values: Json[]): Json[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}
