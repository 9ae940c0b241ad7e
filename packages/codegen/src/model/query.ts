import type {
  Definition,
  Field,
  JsonType,
  Model,
  NamedType,
  RefShape,
  Shape,
  Spelling,
  UnionMember,
  UnionShape,
} from "./model.js";

export function allTypes(model: Model): NamedType[] {
  return model.families.flatMap((family) => family.types);
}

/** The name that the command line and the reports use, such as `chat/Message`. */
export function typeId(type: NamedType): string {
  return `${type.family.name}/${type.name}`;
}

export function keyIn(spelling: Spelling, key: Pick<Field, "name" | "snakeName">): string {
  return spelling === "camel" ? key.name : key.snakeName;
}

/** The camelCase key, then the snake_case key if that differs. */
export function spellings({ name, snakeName }: Pick<Field, "name" | "snakeName">): string[] {
  return [...new Set([name, snakeName])];
}

/** Follows references to the definition behind them. */
export function resolve(shape: Definition): Exclude<Definition, RefShape> {
  return shape.kind === "ref" ? resolve(shape.target.definition) : shape;
}

/** The JSON types that a value of this shape can have. */
export function jsonTypes(shape: Definition): JsonType[] {
  const resolved = resolve(shape);
  switch (resolved.kind) {
    case "object":
    case "union":
    case "map":
      return ["object"];
    case "integer":
      return ["number"];
    case "enum":
      return [...new Set(resolved.values.map((value) => typeof value as JsonType))];
    case "either":
      return resolved.options.flatMap(jsonTypes);
    case "any":
      return ["string", "number", "boolean", "null", "array", "object"];
    default:
      return [resolved.kind];
  }
}

/** Whether null stands for "absent": the key is not required and its schema does not list null. */
export function nullMeansAbsent(field: Field): boolean {
  if (field.presence === "required") return false;
  return resolve(field.shape).kind === "any" || !jsonTypes(field.shape).includes("null");
}

/** The object types of a union, through any unions nested in it. */
export function leafMembers(union: UnionShape): UnionMember[] {
  return union.members.flatMap((member) => {
    const definition = resolve(member.type.definition);
    return definition.kind === "union" ? leafMembers(definition) : [member];
  });
}

/** The shapes directly inside a definition. References are not followed. */
export function children(definition: Definition): Shape[] {
  switch (definition.kind) {
    case "object":
      return definition.fields.map((field) => field.shape);
    case "union":
      return definition.members.map((member) => ({ kind: "ref", target: member.type }));
    case "array":
      return [definition.items];
    case "map":
      return [definition.values];
    case "either":
      return definition.options;
    default:
      return [];
  }
}

/** The types that a definition names itself. */
export function referencedTypes(definition: Definition): NamedType[] {
  if (definition.kind === "ref") return [definition.target];
  return [...new Set(children(definition).flatMap(referencedTypes))];
}

const reachable = new WeakMap<Definition, readonly NamedType[]>();

/** The types that a definition needs, however indirectly. Only for a finished model. */
export function reachableTypes(definition: Definition): readonly NamedType[] {
  const known = reachable.get(definition);
  if (known) return known;
  const found = new Set(referencedTypes(definition));
  for (const type of found) for (const next of referencedTypes(type.definition)) found.add(next);
  const types = [...found];
  reachable.set(definition, types);
  return types;
}

export function isRecursive(type: NamedType): boolean {
  return reachableTypes(type.definition).includes(type);
}

/** Whether declared keys, and with them spellings and defaults, can occur in such a value. */
export function holdsFields(definition: Definition): boolean {
  return [definition, ...reachableTypes(definition).map((type) => type.definition)].some(
    ({ kind }) => kind === "object",
  );
}
