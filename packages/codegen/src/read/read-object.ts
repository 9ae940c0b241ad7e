import type { Field, MapShape, NamedType, ObjectShape, RemovedKey, Shape } from "../model/model.js";
import { acceptedKeys, spellings } from "../model/query.js";
import { isNamed, type SchemaNode } from "../normalize/schema-node.js";
import { alternativesOf, isObjectOnly, typesOf } from "./choices.js";
import { type Conjunction, constraints, expand, expandAll, isWithin } from "./conjunction.js";
import {
  declarationsOf,
  isFalse,
  keyRules,
  listedKeys,
  needsObjectType,
  patternsOf,
  restRules,
} from "./properties.js";
import { directionOf, readField } from "./read-field.js";
import { readShape, within } from "./read-shape.js";
import { inside } from "./schema-error.js";
import { optionsIn, type Scope } from "./type-table.js";

export function readObject(scope: Scope, nodes: Conjunction): ObjectShape {
  const keys = scope.table.input.keyNames.keysOf(nodes);
  const fields = new Map<string, Field>();
  for (const [written, key] of keys) {
    const field = readField(scope, nodes, written, key);
    if (field) fields.set(written, field);
  }
  checkKeysAreDistinct(scope, nodes, fields);

  const readOnlyKeys = [...keys].flatMap(([written, key]) =>
    scope.direction === "request" && directionOf(scope, nodes, written) === "response" ? key : [],
  );

  const values = within(scope, "Value");
  const rest = restOf(nodes);
  const closed = rest.some(isFalse);
  const patterns = new Set(patternsOf(nodes).map(([pattern]) => pattern));
  return {
    kind: "object",
    fields: [...fields.values()],
    parents: parentsOf(scope, nodes),
    patterns: [...patterns].map((pattern) => {
      const schemas = patternsOf(nodes).flatMap(([each, node]) => (each === pattern ? node : []));
      return { pattern, shape: readShape(values, expandAll(schemas)) };
    }),
    rest: closed || constraints(rest).length === 0 ? undefined : readShape(values, rest),
    closed,
    removed: removedKeys(scope, nodes, [...fields.values()]),
    ...(readOnlyKeys.length > 0 && { readOnlyKeys }),
  };
}

export function readMap(scope: Scope, nodes: Conjunction): MapShape {
  const values = readShape(within(scope, "Value"), restOf(nodes));
  const map: MapShape = { kind: "map", values, opaque: scope.opaque || values.kind === "any" };
  const keys = listedKeys(nodes);
  if (!keys || optionsIn(scope).openEnums) return map;
  const names = keyRules(nodes);
  const isStringType = names.some(isNamed) && typesOf(names).join() === "string";
  const shape: Shape = isStringType
    ? readShape(within(scope, "Key"), names)
    : { kind: "enum", values: keys };
  return { ...map, keys: shape };
}

function removedKeys({ table }: Scope, nodes: Conjunction, fields: Field[]): RemovedKey[] {
  const declared = new Set(fields.flatMap(acceptedKeys));
  const entries = nodes.flatMap(({ assertions }) => Object.entries(assertions["x-removed"] ?? {}));
  return [...new Map(entries)].map(([key, advice]) => {
    const spelled = table.input.keyNames.spell([], key);
    const owner = nodes.find(({ assertions }) => assertions["x-removed"]?.[key] !== undefined);
    if (spellings(spelled).some((spelling) => declared.has(spelling)) && owner) {
      table.diagnostics.error(
        inside(owner, "x-removed", key),
        "the object still declares this key",
      );
    }
    return { ...spelled, advice };
  });
}

function restOf(nodes: Conjunction): Conjunction {
  return expandAll(restRules(nodes).map(({ schema }) => schema));
}

/** The outermost named objects that these nodes include and add to. */
function parentsOf({ table, direction }: Scope, nodes: Conjunction): NamedType[] {
  const isObject = (own: Conjunction): boolean =>
    isObjectOnly(own) && !alternativesOf(own) && needsObjectType(own);
  const isProperPart = (node: SchemaNode): boolean =>
    isWithin(node, nodes) && constraints(expand(node)).length < constraints(nodes).length;
  const bases = nodes.filter(
    (node) => isNamed(node) && isProperPart(node) && isObject(expand(node)),
  );
  const inherited = new Set(bases.flatMap((base) => expand(base).slice(1)));
  return bases.filter((base) => !inherited.has(base)).map((base) => table.named(base, direction));
}

function checkKeysAreDistinct(scope: Scope, nodes: Conjunction, fields: Map<string, Field>): void {
  const owners = new Map<string, string>();
  for (const [written, field] of fields) {
    const fail = (reason: string): void =>
      scope.table.diagnostics.error(declarationsOf(nodes, written)[0] ?? scope.owner, reason);
    for (const key of acceptedKeys(field)) {
      const owner = owners.get(key);
      owners.set(key, written);
      if (key === "__proto__") fail('"__proto__" cannot be a declared key');
      if (owner === undefined) continue;
      const clash = `"${owner}" and "${written}" would share the key "${key}"`;
      fail(`${clash}; change its "x-snake-name" or "x-former-names"`);
      break;
    }
  }
}
