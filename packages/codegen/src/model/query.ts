import { leadsTo, leadsToCycle, memoize } from "./graph.js";
import type {
  Definition,
  EitherShape,
  Family,
  Field,
  JsonType,
  Key,
  Model,
  NamedType,
  ObjectShape,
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

/** The `$ref` that stands for a type in a check. One of Turnwire's own types has a prefix. */
export function checkRef(type: NamedType): string {
  return `${type.family.external ? "turnwire/" : ""}${typeId(type)}`;
}

export function refTo(target: NamedType): RefShape {
  return { kind: "ref", target };
}

export function keyIn(spelling: Spelling, key: Key): string {
  return spelling === "camel" ? key.name : key.snakeName;
}

/** The keys that are read as this one: its name, then its other spelling if it has one. */
export function spellings({ name, snakeName, alias = snakeName }: Key): string[] {
  return name === alias ? [name] : [name, alias];
}

export function withVariants(key: Key): string[] {
  return key.variants ? spellings(key).concat(key.variants) : spellings(key);
}

/** Every key that is read as this field: its spellings, their variants, then its former names. */
export function acceptedKeys(field: Field): string[] {
  const own = withVariants(field);
  return field.formerNames.length === 0 ? own : own.concat(field.formerNames.flatMap(spellings));
}

const fieldsByKey = memoize(
  ({ fields }: ObjectShape) =>
    new Map(fields.flatMap((field) => acceptedKeys(field).map((key) => [key, field] as const))),
);

export function fieldAt(object: ObjectShape, key: string): Field | undefined {
  return fieldsByKey(object).get(key);
}

/** The shape of the value under a key that is no field. An unknown key has none. */
export function undeclaredShapeAt({ patterns, rest }: ObjectShape, key: string): Shape | undefined {
  return patterns.find(({ pattern }) => new RegExp(pattern, "u").test(key))?.shape ?? rest;
}

/** Follows references to the definition behind them. */
export function resolve(shape: Definition): Exclude<Definition, RefShape> {
  return shape.kind === "ref" ? resolve(shape.target.definition) : shape;
}

/** The fields of the object that a shape is or names. Any other shape has none. */
export function fieldsIn(definition: Definition): Field[] {
  const shape = resolve(definition);
  return shape.kind === "object" ? shape.fields : [];
}

/** The JSON types that a value of this shape can have. */
export const jsonTypes = memoize((shape: Definition): JsonType[] => {
  const resolved = resolve(shape);
  switch (resolved.kind) {
    case "object":
    case "union":
    case "map":
      return ["object"];
    case "tuple":
      return ["array"];
    case "integer":
      return ["number"];
    case "enum":
      return [...new Set(resolved.values.map((value) => typeof value as JsonType))];
    case "either":
      return [...new Set(resolved.options.flatMap((option) => jsonTypes(option)))];
    case "any":
      return ["string", "number", "boolean", "null", "array", "object"];
    case "never":
      return [];
    case "string":
    case "number":
    case "boolean":
    case "null":
    case "array":
      return [resolved.kind];
  }
});

/** Whether two options share a JSON type, so that a value's type does not choose between them. */
export function overlaps({ options }: EitherShape): boolean {
  const types = options.flatMap((option) => jsonTypes(option));
  return new Set(types).size < types.length;
}

/** Whether null stands for "absent": the key is not required, and no other rule says what null is. */
export function nullMeansAbsent(field: Field): boolean {
  const { presence, refusesNull, keepsNull, shape } = field;
  return presence !== "required" && !refusesNull && !keepsNull && !listsNull(shape);
}

export const listsNull = memoize((shape: Definition): boolean => {
  const resolved = resolve(shape);
  return resolved.kind === "either" ? resolved.options.some(listsNull) : resolved.kind === "null";
});

/** Whether this is a decimal string, or pydantic's Decimal as it is read: that or a number. */
export function isDecimal(shape: Definition): boolean {
  if (shape.kind === "string") return shape.format === "decimal";
  const options = shape.kind === "either" ? shape.options : [];
  return options.some(isDecimal) && options.every((o) => o.kind === "number" || isDecimal(o));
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
    case "object": {
      const { fields, patterns, rest } = definition;
      return [...fields, ...patterns].map(({ shape }) => shape).concat(rest ?? []);
    }
    case "union":
      return definition.members.map((member) => refTo(member.type));
    case "array":
      return [definition.items];
    case "tuple":
      return [...definition.prefixItems, definition.items];
    case "map":
      return [definition.values];
    case "either":
      return definition.options;
    case "ref":
    case "string":
    case "number":
    case "integer":
    case "boolean":
    case "null":
    case "enum":
    case "any":
    case "never":
      return [];
  }
}

/** A definition and every shape written inside it. References are not followed. */
export function descendants(definition: Definition): Definition[] {
  const found: Definition[] = [];
  const visit = (shape: Definition): void => {
    found.push(shape);
    for (const child of children(shape)) visit(child);
  };
  visit(definition);
  return found;
}

/** The types that a definition's checks refer to. */
export function checkedTypes(definition: Definition): NamedType[] {
  const checks = descendants(definition).flatMap((shape) => shape.checks ?? []);
  return checks.flatMap(({ refs }) => [...refs.values()]);
}

/** The types that a definition names itself, in its shape or in its checks. */
export const referencedTypes = memoize((definition: Definition): NamedType[] => {
  const targets = descendants(definition)
    .map((shape) => (shape.kind === "map" && shape.keys) || shape)
    .flatMap((shape) => (shape.kind === "ref" ? shape.target : []));
  return [...new Set([...targets, ...checkedTypes(definition)])];
});

/** The types that a definition needs, however indirectly. Calling it for every type is quadratic. */
export function reachableTypes(definition: Definition): readonly NamedType[] {
  const found = new Set(referencedTypes(definition));
  for (const type of found) for (const next of referencedTypes(type.definition)) found.add(next);
  return [...found];
}

/** The types, each after its dependencies in the family, as far as cycles allow. */
export function dependenciesFirst(
  family: Family,
  types: NamedType[],
  dependencies: (type: NamedType) => NamedType[],
): NamedType[] {
  const [seen, ordered] = [new Set<NamedType>(), new Set<NamedType>()];
  // A stack, because a chain of types can be longer than the call stack is deep.
  const pending = types.toReversed();
  for (let type = pending.pop(); type; type = pending.pop()) {
    if (seen.has(type)) ordered.add(type);
    else {
      seen.add(type);
      const next = dependencies(type).filter((each) => each.family === family && !seen.has(each));
      pending.push(type, ...next.reverse());
    }
  }
  return [...ordered];
}

export const isRecursive = memoize(
  (type: NamedType) => reachesRecursion(type) && reachableTypes(type.definition).includes(type),
);

/** Whether the type, or one that it needs, can hold itself. */
export const reachesRecursion = leadsToCycle<NamedType>((type) => referencedTypes(type.definition));

/** Makes a test of whether a value of a shape can hold a value of a shape that `isGoal` accepts. */
export function canHold(isGoal: (shape: Definition) => boolean): (shape: Definition) => boolean {
  return leadsTo(
    (shape) => (shape.kind === "ref" ? [shape.target.definition] : children(shape)),
    isGoal,
  );
}

export function holdsField(test: (field: Field) => boolean): (shape: Definition) => boolean {
  return canHold((shape) => shape.kind === "object" && shape.fields.some(test));
}

/** Whether declared keys, and with them spellings and defaults, can occur in such a value. */
export const holdsFields = canHold(({ kind }) => kind === "object");
export const holdsDefaults = holdsField((field) => field.presence === "defaulted");
export const holdsRenamedKeys = holdsField((field) => spellings(field).length > 1);
