import type { EnumShape, Shape, UnionShape } from "../../model/model.js";
import { leafMembers, spellings } from "../../model/query.js";
import type { Imports } from "./imports.js";
import { isAttributeName } from "./names.js";
import { pythonPattern } from "./pattern.js";
import { bracket, type Code, literal, union } from "./syntax.js";

/** A type with the arguments of its `Field(...)`, which a field adds its own to. */
export interface Annotation {
  type: Code;
  options?: string[];
  marks?: Code[];
}

export function annotated({ type, options = [], marks = [] }: Annotation, imports: Imports): Code {
  const field = options.length > 0 ? [bracket(`${imports.helper("Field")}(`, options, ")")] : [];
  if (field.length + marks.length === 0) return type;
  return bracket(`${imports.helper("Annotated")}[`, [type, ...field, ...marks], "]");
}

export function annotationOf(shape: Shape | UnionShape, imports: Imports): Annotation {
  const inner = (each: Shape): Code => annotated(annotationOf(each, imports), imports);
  switch (shape.kind) {
    case "tuple":
    case "never":
    case "any":
      return { type: imports.helper("Any") };
    case "null":
      return { type: "None" };
    case "boolean":
      return { type: imports.helper("StrictBool") };
    case "string": {
      const options = bounds({ min_length: shape.minLength, max_length: shape.maxLength });
      if (shape.pattern !== undefined) {
        options.push(`pattern=${imports.re()}.compile(r"${pythonPattern(shape.pattern)}")`);
      }
      return { type: "str", options };
    }
    case "number":
      return {
        type: imports.helper("Number"),
        options: bounds({
          ge: shape.minimum,
          gt: shape.exclusiveMinimum,
          le: shape.maximum,
          lt: shape.exclusiveMaximum,
        }),
      };
    case "integer":
      // pydantic wants whole bounds for an integer.
      return {
        type: imports.helper("Integer"),
        options: bounds({
          ge: whole(Math.ceil, shape.minimum),
          gt: whole(Math.floor, shape.exclusiveMinimum),
          le: whole(Math.floor, shape.maximum),
          lt: whole(Math.ceil, shape.exclusiveMaximum),
        }),
      };
    case "enum":
      return enumAnnotation(shape, imports);
    case "array":
      return {
        type: bracket("list[", [inner(shape.items)], "]"),
        options: bounds({ min_length: shape.minItems, max_length: shape.maxItems }),
      };
    case "map":
      return { type: bracket("dict[", ["str", inner(shape.values)], "]") };
    case "either":
      return { type: union(shape.options.map(inner)) };
    case "union":
      return unionAnnotation(shape, imports);
    case "ref":
      return { type: imports.type(shape.target) };
  }
}

function bounds(stated: Record<string, number | bigint | undefined>): string[] {
  return Object.entries(stated).flatMap(([name, bound]) =>
    bound === undefined ? [] : [`${name}=${bound}`],
  );
}

function whole(round: (bound: number) => number, bound: number | undefined): bigint | undefined {
  return bound === undefined ? undefined : BigInt(round(bound));
}

function enumAnnotation({ values }: EnumShape, imports: Imports): Annotation {
  // `Literal` cannot hold a float.
  const exact = values.filter((value) => typeof value !== "number" || Number.isSafeInteger(value));
  const type = union([
    ...(exact.length > 0
      ? [bracket(`${imports.helper("Literal")}[`, exact.map(literal), "]")]
      : []),
    ...(exact.length < values.length ? ["float"] : []),
  ]);
  if (values.every((value) => typeof value === "string")) return { type };
  return { type, marks: [bracket(`${imports.helper("OneOf")}(`, values.map(literal), ")")] };
}

function unionAnnotation(shape: UnionShape, imports: Imports): Annotation {
  const { snakeName } = shape.tag;
  const members = leafMembers(shape);
  const type = union(members.map((member) => imports.type(member.type)));
  const pairs = members.flatMap((member) => member.tags.map((tag) => ({ tag, type: member.type })));
  if (isAttributeName(snakeName) && pairs.every(({ tag }) => typeof tag === "string")) {
    return { type, options: [`discriminator=${literal(snakeName)}`] };
  }
  const keys = literal(spellings(shape.tag));
  const choices = pairs.map((pair) => `(${literal(pair.tag)}, ${imports.type(pair.type)})`);
  return { type, marks: [bracket(`${imports.helper("Tagged")}(`, [keys, ...choices], ")")] };
}
