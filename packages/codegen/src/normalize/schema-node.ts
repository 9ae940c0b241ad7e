import type { Json } from "../model/model.js";
import type { Diagnostics, Place } from "../read/schema-error.js";
import type { Annotations, Assertions, MapKeyword, SingleKeyword } from "./keywords.js";

/** One schema, in the one dialect that the reader knows: JSON Schema 2020-12. */
export interface SchemaNode extends Place {
  id: number;
  /** The schema that this one is written in, and the keyword and key that lead here from it. */
  parent: SchemaNode | undefined;
  step: [keyword?: string, key?: string];
  /** The schema `false` has an empty list of types. */
  assertions: Assertions;
  annotations: Annotations;
  /** `$ref` as written. `linkNodes` finds the target. */
  ref?: { keyword: string; uri: string; target?: SchemaNode | undefined };
  /** Also holds `anyOf` and `oneOf`, each as a node of its own that has only a `choice`. */
  allOf: SchemaNode[];
  choice?: Choice;
  subschemas: Partial<Record<SingleKeyword, SchemaNode>>;
  maps: Partial<Record<MapKeyword, Map<string, SchemaNode>>>;
  prefixItems?: SchemaNode[];
  /** Whether `properties` is written before `allOf`, which puts its keys first. */
  ownKeysFirst: boolean;
  /** Reported only if a generated type reaches this node. */
  diagnostics: Diagnostics;
}

export interface Choice {
  keyword: "anyOf" | "oneOf";
  members: SchemaNode[];
  /** OpenAPI's `discriminator.propertyName`, which is preferred among possible tags. */
  discriminator?: Json | undefined;
}

/** The nodes that always apply to the same value as this one. */
export function partsOf(node: SchemaNode): SchemaNode[] {
  return node.ref?.target ? [node.ref.target, ...node.allOf] : node.allOf;
}

/** The nodes that apply to the same value as this one, but only under a condition. */
export function branchesOf({ choice, subschemas, maps }: SchemaNode): SchemaNode[] {
  return [
    ...(choice?.members ?? []),
    ...[subschemas.then, subschemas.else].filter((node) => node !== undefined),
    ...(maps.dependentSchemas?.values() ?? []),
  ];
}

/** The nodes that the same value is only tested against. */
export function conditionsOf({ subschemas }: SchemaNode): SchemaNode[] {
  return [subschemas.if, subschemas.not].filter((node) => node !== undefined);
}

export function childrenOf(node: SchemaNode): SchemaNode[] {
  return [
    ...partsOf(node),
    ...(node.choice?.members ?? []),
    ...Object.values(node.subschemas),
    ...Object.values(node.maps).flatMap((map) => [...map.values()]),
    ...(node.prefixItems ?? []),
  ];
}

/** The keywords by which the node itself constrains a value, leaving out `$ref` and `allOf`. */
export function ownKeywords(node: SchemaNode): string[] {
  return [
    ...[node.assertions, node.subschemas, node.maps].flatMap(Object.keys),
    ...(node.prefixItems ? ["prefixItems"] : []),
    ...(node.choice ? [node.choice.keyword] : []),
  ];
}
