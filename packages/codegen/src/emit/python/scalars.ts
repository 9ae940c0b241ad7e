import type { EnumShape, NumberShape, StringShape } from "../../model/model.js";
import { type Annotation, annotated } from "./annotation.js";
import { pythonPattern } from "./pattern.js";
import type { ModuleScope } from "./scope.js";
import { bracket, type Code, literal, namedArguments, union } from "./syntax.js";

/** A limit that no value can reach is left out, because pydantic refuses one past 64 bits. */
export function lengthOptions(min: number | undefined, max: number | undefined): Code[] {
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

export function formatAnnotation(shape: StringShape, scope: ModuleScope): Annotation | undefined {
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

export function stringAnnotation(shape: StringShape, scope: ModuleScope): Annotation {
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
export function numberAnnotation(shape: NumberShape, scope: ModuleScope): Annotation {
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

export function integerAnnotation(shape: NumberShape, scope: ModuleScope): Annotation {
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

export function enumAnnotation({ values }: EnumShape, scope: ModuleScope): Annotation {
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
