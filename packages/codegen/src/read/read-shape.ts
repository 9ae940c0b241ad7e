import type { Definition, EitherShape, RefShape, Shape, UnionShape } from "../model/model.js";
import type { Documents } from "./documents.js";
import {
  allowOnly,
  choiceKeyword,
  isNamed,
  KEYWORDS_BY_TYPE,
  type TypeName,
  typesOf,
} from "./keywords.js";
import { checkKeysAreFree, readObject } from "./read-object.js";
import { readEnum, readNumber, readRange, readString } from "./read-scalar.js";
import type { Registry } from "./registry.js";
import type { SchemaNode } from "./schema-node.js";

/** Where a shape lies: `opaque` holds for everything inside an `x-opaque` value. */
export interface Scope {
  registry: Registry;
  opaque: boolean;
  /** The nodes being expanded in place, to notice one that contains itself. */
  expanding: string[];
}

/** Gives the node a named type of its own. */
export function referTo(registry: Registry, node: SchemaNode): RefShape {
  return registry.refer(node, () => readDefinition(freshScope(registry), node));
}

export function readShape(scope: Scope, node: SchemaNode): Shape {
  const { registry } = scope;
  const isObject = isObjectType(registry.documents, node);
  if (isNamed(node) || (isObject && !registry.documents.target(node))) {
    return referTo(registry, node);
  }
  if (scope.expanding.includes(node.address)) node.fail('this contains itself; move it to "$defs"');
  return readDefinition({ ...scope, expanding: [...scope.expanding, node.address] }, node) as Shape;
}

function readDefinition(outer: Scope, node: SchemaNode): Definition {
  const scope = { ...outer, opaque: outer.opaque || node.flag("x-opaque") };
  const definition = readByForm(scope, node);
  if (node.flag("x-opaque")) scope.registry.opaques.set(definition, node);
  if (node.has("default") || node.has("examples")) scope.registry.samples.set(node, definition);
  return definition;
}

function readByForm(scope: Scope, node: SchemaNode): Definition {
  const target = scope.registry.documents.target(node);
  if (target) {
    allowOnly(node, node.has("$ref") ? ["$ref"] : ["allOf", ...objectTypeKeyword(node)]);
    return readShape(scope, target);
  }
  if (choiceKeyword(node)) return readChoice(scope, node);
  if (node.has("const") || node.has("enum")) return readEnum(node);

  const types = typesOf(node);
  if (types.length === 0 && declaresFields(node)) types.push("object");
  allowOnly(node, ["type", "x-opaque", ...types.flatMap((type) => KEYWORDS_BY_TYPE[type])]);
  const [only] = types;
  if (only === undefined) return { kind: "any" };
  if (types.length === 1) return readTyped(scope, node, only);
  const options = types.map((type) =>
    type === "object" && declaresFields(node)
      ? hoistPart(scope, node, (inner) => readTyped(inner, node, type))
      : (readTyped(scope, node, type) as Shape),
  );
  return choice(scope, node, { kind: "either", options });
}

function readTyped(scope: Scope, node: SchemaNode, type: TypeName): Definition {
  const { opaque } = scope;
  switch (type) {
    case "string":
      return readString(node);
    case "number":
    case "integer":
      return readNumber(node, type);
    case "array": {
      const items = readShape(scope, node.child("items"));
      const bounds = readRange(node, "minItems", "maxItems");
      return { kind: "array", items, opaque: opaque || items.kind === "any", ...bounds };
    }
    case "object": {
      checkKeysAreFree(node);
      if (declaresFields(node)) return readObject(scope, node);
      const values = readShape(scope, node.child("additionalProperties"));
      return { kind: "map", values, opaque: opaque || values.kind === "any" };
    }
    default:
      return { kind: type };
  }
}

/** The object options form a tagged union; any others stand beside it. */
function readChoice(scope: Scope, node: SchemaNode): Definition {
  const keyword = choiceKeyword(node) ?? "oneOf";
  const options = node.childList(keyword);
  if (options.length === 0) node.fail("a choice needs at least one option", keyword);
  const objects = options.filter((option) => isObjectType(scope.registry.documents, option));
  const others = options.filter((option) => !objects.includes(option));
  const readUnion = (inner: Scope): UnionShape =>
    choice(inner, node, {
      kind: "union",
      tag: { name: "", snakeName: "" },
      members: objects.map((option) => ({
        type: (readShape(inner, option) as RefShape).target,
        tags: [],
      })),
    });

  if (others.length === 0) {
    allowOnly(node, [keyword, "required", "discriminator", ...objectTypeKeyword(node)]);
    const isTagged = objects.length > 1 || node.has("required") || node.has("discriminator");
    if (isTagged) return readUnion(scope);
  } else {
    allowOnly(node, [
      keyword,
      "type",
      "x-opaque",
      ...(objects.length > 1 ? ["discriminator"] : []),
    ]);
  }
  const shapes =
    objects.length > 1
      ? [hoistPart(scope, node, readUnion), ...others.map((option) => readShape(scope, option))]
      : options.map((option) => readShape(scope, option));
  const [only] = shapes;
  if (only && shapes.length === 1 && !node.has("type")) return only;
  return choice(scope, node, { kind: "either", options: shapes });
}

function choice<Choice extends EitherShape | UnionShape>(
  scope: Scope,
  node: SchemaNode,
  shape: Choice,
): Choice {
  scope.registry.choices.set(shape, node);
  return shape;
}

function hoistPart(scope: Scope, node: SchemaNode, read: (scope: Scope) => Definition): RefShape {
  return scope.registry.refer(node, () => read(freshScope(scope.registry)), "object");
}

/** Whether every value is an object with declared keys, or one of a union of such. */
function isObjectType(documents: Documents, node: SchemaNode, seen: string[] = []): boolean {
  const end = documents.end(node);
  if (seen.includes(end.address)) end.fail("this choice is one of its own options");
  const keyword = choiceKeyword(end);
  if (!keyword) return declaresFields(end) && typesOf(end).every((type) => type === "object");
  const options = end.childList(keyword);
  const areObjects = options.map((option) =>
    isObjectType(documents, option, [...seen, end.address]),
  );
  return options.length > 0 && areObjects.every(Boolean);
}

function declaresFields(node: SchemaNode): boolean {
  const closed = node.keywords.additionalProperties === false;
  return closed || node.has("properties") || node.has("required") || node.has("allOf");
}

function objectTypeKeyword(node: SchemaNode): string[] {
  return node.keywords.type === "object" ? ["type"] : [];
}

function freshScope(registry: Registry): Scope {
  return { registry, opaque: false, expanding: [] };
}
