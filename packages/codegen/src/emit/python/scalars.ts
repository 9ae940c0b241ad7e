import { isCheckedFormat } from "../../model/formats.js";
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
const FORMAT_TYPES = new Map<string, "Uuid" | "Date" | "DateTime" | "AnyDateTime">([
  ["uuid", "Uuid"],
  ["date", "Date"],
  ["date-time", "DateTime"],
  ["iso-date-time", "AnyDateTime"],
]);

export function stringAnnotation(shape: StringShape, scope: ModuleScope): Annotation {
  const { format = "", dialect, pattern, minLength, maxLength } = shape;
  const options = lengthOptions(minLength, maxLength);
  const translated = pattern === undefined ? undefined : pythonPattern(pattern);
  if (translated) options.push(`pattern=${scope.imports.re()}.compile(r"${translated}")`);
  const published = { pattern: shape.writtenPattern ?? pattern };
  const typedFormat = format === "date-time" && dialect ? "iso-date-time" : format;
  const alias = format === "iso-date-time" ? undefined : FORMAT_TYPES.get(typedFormat);
  if (alias) {
    const text = (): Code => annotated({ type: "str", options }, scope);
    return {
      type: scope.helper(alias),
      marks: options.length > 0 ? [scope.call("TypedFormat", [literal(typedFormat), text()])] : [],
      keywords: { aliased: { ...published, minLength, maxLength } },
    };
  }
  // A check judges a `regex`.
  const isChecked = isCheckedFormat(format) && format !== "regex";
  const settings = namedArguments({ pydantic: dialect && "True" });
  const text = {
    type: "str",
    options,
    marks: isChecked ? [scope.call("Format", [literal(format), ...settings])] : [],
    keywords: { aliased: { ...published, format: isChecked ? undefined : shape.format } },
  };
  return withKnownValues(shape.knownValues, text, scope);
}

export function numberAnnotation(shape: NumberShape, scope: ModuleScope): Annotation {
  const { minimum, exclusiveMinimum, maximum, exclusiveMaximum, multipleOf, format } = shape;
  return {
    type: scope.helper(shape.orInteger ? "IntOrFloat" : "Number"),
    options: namedArguments({
      ge: minimum,
      gt: exclusiveMinimum,
      le: maximum,
      lt: exclusiveMaximum,
    }),
    marks: multipleOfMark(multipleOf, scope),
    keywords: { aliased: { format } },
  };
}

interface IntegerAlias extends Pick<NumberShape, "format" | "minimum" | "maximum"> {
  name: "Integer" | "Count" | "Int32" | "Int64";
}

/** The runtime's aliases, with all that each states. Those with a format come first. */
const INTEGER_ALIASES: IntegerAlias[] = [
  { name: "Int32", format: "int32", minimum: -(2 ** 31), maximum: 2 ** 31 - 1 },
  { name: "Int64", format: "int64" },
  { name: "Count", minimum: 0 },
  { name: "Integer" },
];

function integerAlias(shape: NumberShape): IntegerAlias | undefined {
  if ((shape.exclusiveMinimum ?? shape.exclusiveMaximum) !== undefined) return undefined;
  return INTEGER_ALIASES.find(
    ({ format = shape.format, minimum, maximum }) =>
      format === shape.format && minimum === shape.minimum && maximum === shape.maximum,
  );
}

export function integerAnnotation(shape: NumberShape, scope: ModuleScope): Annotation {
  const { format, multipleOf } = shape;
  // pydantic wants whole bounds for an integer.
  const whole = (round: (bound: number) => number, bound?: number): bigint | undefined =>
    bound === undefined ? undefined : BigInt(scope.exactNumber(round(bound)));
  const options = namedArguments({
    ge: whole(Math.ceil, shape.minimum),
    gt: whole(Math.floor, shape.exclusiveMinimum),
    le: whole(Math.floor, shape.maximum),
    lt: whole(Math.ceil, shape.exclusiveMaximum),
  });
  const marks = multipleOfMark(multipleOf, scope);
  const keywords = { aliased: { format } };
  const alias = integerAlias(shape);
  if (alias) return { type: scope.helper(alias.name), marks, ...(!alias.format && { keywords }) };
  return { type: "int", options, marks: [scope.helper("WholeFloats"), ...marks], keywords };
}

function multipleOfMark(factor: number | undefined, scope: ModuleScope): Code[] {
  return factor === undefined ? [] : [scope.call("MultipleOf", [scope.value(factor)])];
}

/** An open enum: editors suggest the known values, and any other is valid too. */
function withKnownValues(
  values: string[] | undefined,
  open: Annotation,
  scope: ModuleScope,
): Annotation {
  if (!values?.length) return open;
  const known = bracket(`${scope.helper("Literal")}[`, values.map(literal), "]");
  return { type: union([known, annotated(open, scope)]) };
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
