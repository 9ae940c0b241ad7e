import type {
  ArrayShape,
  EnumShape,
  NumberShape,
  Shape,
  StringShape,
  TupleShape,
  UnionShape,
} from "../../model/model.js";
import { keywordsMark, type PublishedKeywords, publishedChecks } from "./keywords.js";
import { pythonPattern } from "./pattern.js";
import type { ModuleScope } from "./scope.js";
import { bracket, type Code, literal, namedArguments, union } from "./syntax.js";
import { eitherAnnotation, taggedUnionAnnotation } from "./unions.js";

/** The parts of an `Annotated[...]`, kept apart so that a field or an alias can add its own. */
export interface Annotation {
  type: Code;
  /** The arguments of `Field(...)`. */
  options?: Code[];
  marks?: Code[];
  /** What the JSON Schema says besides the type and the options. */
  keywords?: PublishedKeywords;
}

export function annotated(annotation: Annotation, scope: ModuleScope): Code {
  const { type, options = [], marks = [], keywords } = annotation;
  const metadata = [
    ...(options.length > 0 ? [scope.call("Field", options)] : []),
    ...marks,
    ...keywordsMark(keywords, scope),
  ];
  if (metadata.length === 0) return type;
  return bracket(`${scope.helper("Annotated")}[`, [type, ...metadata], "]");
}

export function typeCode(shape: Shape, scope: ModuleScope): Code {
  return annotated(annotationOf(shape, scope), scope);
}

export function annotationOf(shape: Shape | UnionShape, scope: ModuleScope): Annotation {
  const annotation = annotationWithoutChecks(shape, scope);
  const { keywords } = annotation;
  return { ...annotation, keywords: publishedChecks(shape, keywords) };
}

function annotationWithoutChecks(shape: Shape | UnionShape, scope: ModuleScope): Annotation {
  switch (shape.kind) {
    case "any":
      return { type: scope.helper("Any") };
    case "never":
      return { type: scope.helper("NoValue") };
    case "null":
      return { type: "None" };
    case "boolean":
      return { type: scope.helper("StrictBool") };
    case "string":
      return formatAnnotation(shape, scope) ?? stringAnnotation(shape, scope);
    case "number":
      return numberAnnotation(shape, scope);
    case "integer":
      return integerAnnotation(shape, scope);
    case "enum":
      return enumAnnotation(shape, scope);
    case "array":
      return withUniqueness(shape, scope, {
        type: bracket("list[", [typeCode(shape.items, scope)], "]"),
        options: lengthOptions(shape.minItems, shape.maxItems),
      });
    case "tuple":
      return withUniqueness(shape, scope, tupleAnnotation(shape, scope));
    case "map":
      return { type: bracket("dict[", ["str", typeCode(shape.values, scope)], "]") };
    case "either":
      return eitherAnnotation(shape, scope);
    case "union":
      return taggedUnionAnnotation(shape, scope);
    case "ref":
      return { type: scope.type(shape.target) };
  }
}

/** A limit that no value can reach is left out, because pydantic refuses one past 64 bits. */
function lengthOptions(min: number | undefined, max: number | undefined): Code[] {
  return namedArguments({
    min_length: min,
    max_length: Number.isSafeInteger(max) ? max : undefined,
  });
}

/** The formats that Python has a type for, and that type's alias in the runtime. */
const FORMAT_TYPES = new Map<string | undefined, "Uuid" | "Date" | "DateTime">([
  ["uuid", "Uuid"],
  ["date", "Date"],
  ["date-time", "DateTime"],
]);

function formatAnnotation(shape: StringShape, scope: ModuleScope): Annotation | undefined {
  const { format = "", pattern, minLength, maxLength } = shape;
  const alias = FORMAT_TYPES.get(format);
  if (!alias) return undefined;
  const translated = pattern === undefined ? undefined : pythonPattern(pattern);
  return {
    type: scope.helper(alias),
    marks: translated ? [scope.call("StringFormat", [literal(format), `r"${translated}"`])] : [],
    keywords: { camel: { pattern, minLength, maxLength } },
  };
}

function stringAnnotation(shape: StringShape, scope: ModuleScope): Annotation {
  const { format, pattern, minLength, maxLength, knownValues = [] } = shape;
  const options = lengthOptions(minLength, maxLength);
  const translated = pattern === undefined ? undefined : pythonPattern(pattern);
  if (translated) options.push(`pattern=${scope.imports.re()}.compile(r"${translated}")`);
  const text = { type: "str", options, keywords: { camel: { format, pattern } } };
  if (knownValues.length === 0) return text;
  const known = bracket(`${scope.helper("Literal")}[`, knownValues.map(literal), "]");
  return { type: union([known, annotated(text, scope)]) };
}

/** pydantic and Ajv round differently, so a float's `multipleOf` is published but not checked. */
function numberAnnotation(shape: NumberShape, scope: ModuleScope): Annotation {
  const { minimum, exclusiveMinimum, maximum, exclusiveMaximum, multipleOf, format } = shape;
  return {
    type: scope.helper("Number"),
    options: namedArguments({
      ge: minimum,
      gt: exclusiveMinimum,
      le: maximum,
      lt: exclusiveMaximum,
    }),
    keywords: { camel: { format, multipleOf } },
  };
}

function integerAnnotation(shape: NumberShape, scope: ModuleScope): Annotation {
  const { format, multipleOf } = shape;
  // pydantic wants whole bounds for an integer.
  const whole = (round: (bound: number) => number, bound?: number): bigint | undefined =>
    bound === undefined ? undefined : BigInt(scope.exactNumber(round(bound)));
  const isWholeStep = Number.isSafeInteger(multipleOf);
  const options = namedArguments({
    ge: whole(Math.ceil, shape.minimum),
    gt: whole(Math.floor, shape.exclusiveMinimum),
    le: whole(Math.floor, shape.maximum),
    lt: whole(Math.ceil, shape.exclusiveMaximum),
    multiple_of: isWholeStep ? multipleOf : undefined,
  });
  const keywords = { camel: { format, multipleOf: isWholeStep ? undefined : multipleOf } };
  if (options.length === 0) return { type: scope.helper("Integer"), keywords };
  const marks = [scope.helper("WholeFloats")];
  return { type: scope.helper("StrictInt"), options, marks, keywords };
}

function enumAnnotation({ values }: EnumShape, scope: ModuleScope): Annotation {
  // `Literal` cannot hold a float.
  const listed = values.filter((value) => typeof value !== "number" || scope.isInteger(value));
  const literals = listed.map((value) => scope.value(value));
  const type = union([
    ...(listed.length > 0 ? [bracket(`${scope.helper("Literal")}[`, literals, "]")] : []),
    ...(listed.length < values.length ? ["float"] : []),
  ]);
  if (values.every((value) => typeof value === "string")) return { type };
  const all = values.map((value) => scope.value(value));
  return { type, marks: [scope.call("OneOf", all)] };
}

function tupleAnnotation(shape: TupleShape, scope: ModuleScope): Annotation {
  const { prefixItems, items, minItems = 0, maxItems = Infinity } = shape;
  const longest = Math.min(maxItems, items.kind === "never" ? prefixItems.length : Infinity);
  const types = prefixItems.slice(0, longest).map((item) => typeCode(item, scope));
  const open = `${scope.tuple()}[`;
  if (minItems === longest && longest === types.length) {
    return { type: bracket(open, types.length > 0 ? types : ["()"], "]") };
  }
  const hasRest = longest > types.length && items.kind !== "any";
  const settings = [
    ...namedArguments({ rest: hasRest ? typeCode(items, scope) : undefined }),
    ...lengthOptions(shape.minItems, longest),
  ];
  return {
    type: bracket(open, [scope.helper("Any"), "..."], "]"),
    marks: [scope.call("PrefixItems", [...types, ...settings])],
  };
}

/** It stays a list, because a set would lose the order, and drop a duplicate without a word. */
function withUniqueness(
  { uniqueItems }: ArrayShape | TupleShape,
  scope: ModuleScope,
  list: Annotation,
): Annotation {
  if (!uniqueItems) return list;
  const marks = [...(list.marks ?? []), scope.helper("UniqueItems")];
  return { ...list, marks, keywords: { camel: { uniqueItems } } };
}
