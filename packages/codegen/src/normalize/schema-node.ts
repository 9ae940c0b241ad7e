import { Diagnostics, type Place } from "../read/schema-error.js";
import {
  type Annotations,
  type Assertions,
  DEFINITION_KEYWORDS,
  type MapKeyword,
  type SingleKeyword,
} from "./keywords.js";

/** One schema, in the one dialect that the reader knows: JSON Schema 2020-12. */
export interface SchemaNode extends Place {
  id: number;
  /** The schema that this one is written in, and the keyword and key that lead here from it. */
  parent: SchemaNode | undefined;
  step: [keyword?: string, key?: string];
  /** The schema `false` has an empty list of types. */
  assertions: Assertions;
  annotations: Annotations;
  /** `pattern` before its flags were spelled out. */
  writtenPattern?: string;
  /** Set where `discriminator` has no `oneOf` or `anyOf` beside it, which makes this a parent. */
  discriminator?: Discriminator | undefined;
  /** Set on a parent's own keys, once they have been split from its union. */
  baseOf?: SchemaNode;
  /** Set on an operation's schemas, which have no name of their own to make others from. */
  placeName?: string;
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
  discriminator?: Discriminator | undefined;
  /** Set where the generator joins an operation's schemas, which the document keeps apart. */
  isJoined?: true;
}

/** OpenAPI's `discriminator`. */
export interface Discriminator extends Place {
  key: string;
  /** By tag value. */
  mapping: Map<string, Mapped>;
  defaultMapping: Mapped | undefined;
  /** For each member that has a name or a mapping. `linkNodes` fills it. */
  tags: Map<SchemaNode, MemberTag>;
}

/** A schema's name or reference, as written in `from`. */
export interface Mapped {
  from: SchemaNode;
  uri: string;
}

export interface MemberTag {
  values: string[];
  /** A schema for the objects whose tag selects the member. */
  rule: SchemaNode;
}

let count = 0;

export function emptyNode(
  { file, pointer }: Place,
  parent?: SchemaNode,
  step: SchemaNode["step"] = [],
): SchemaNode {
  return {
    id: count++,
    file,
    pointer,
    parent,
    step,
    assertions: {},
    annotations: {},
    allOf: [],
    subschemas: {},
    maps: {},
    ownKeysFirst: false,
    diagnostics: new Diagnostics(),
  };
}

/** A node inside `parent` that only refers to `target`. */
export function referenceTo(target: SchemaNode, parent: SchemaNode): SchemaNode {
  return { ...emptyNode(parent, parent), ref: { keyword: "$ref", uri: "", target } };
}

/** A schema for the values that fit any of `members`. */
export function anyOf(members: SchemaNode[], place: Place, parent: SchemaNode): SchemaNode {
  const node = emptyNode(place, parent);
  const holder = emptyNode(place, node);
  holder.choice = { keyword: "anyOf", members, isJoined: true };
  node.allOf = members.length === 1 ? members : [holder];
  return node;
}

/** A file's own schema, a definition or a component, unless it stands for one of Turnwire's types. */
export function isNamed({ parent, step: [keyword = ""], annotations }: SchemaNode): boolean {
  return !parent || (DEFINITION_KEYWORDS.includes(keyword) && !annotations["x-turnwire-type"]);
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
