import type { ArrayShape, Shape, TupleShape, UnionShape } from "../../model/model.js";
import { isDecimal } from "../../model/query.js";
import { checkMark } from "./checks.js";
import { keywordsMark, type PublishedKeywords } from "./keywords.js";
import {
  enumAnnotation,
  integerAnnotation,
  lengthOptions,
  numberAnnotation,
  stringAnnotation,
} from "./scalars.js";
import type { ModuleScope } from "./scope.js";
import { bracket, type Code, namedArguments, oneLine, union, unionOptions } from "./syntax.js";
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

/** A type as a call's argument, where pyright does not take `|` beside `Annotated`. */
function typeArgument(type: Code, scope: ModuleScope): Code {
  const options = unionOptions(type);
  const hasMarks = options.some((each) => oneLine(each).startsWith("Annotated"));
  return options.length > 1 && hasMarks ? bracket(`${scope.helper("Union")}[`, options, "]") : type;
}

export function shapeArgument(shape: Shape, scope: ModuleScope): Code {
  return typeArgument(typeCode(shape, scope), scope);
}

export function isUnconstrained({ kind, checks }: Shape): boolean {
  return kind === "any" && !checks;
}

export function annotationOf(shape: Shape | UnionShape, scope: ModuleScope): Annotation {
  const annotation = annotationWithoutChecks(shape, scope);
  return { ...annotation, marks: [...(annotation.marks ?? []), ...checkMark(shape, scope)] };
}

/** A string, or also a number, that Python holds as a `Decimal`. */
function decimalAnnotation(shape: Shape, scope: ModuleScope): Annotation {
  const onWire = (each: Shape): Code => {
    if (each.kind === "either") return union(each.options.map(onWire));
    if (each.kind !== "string" && each.kind !== "number") return typeCode(each, scope);
    const { format: _, ...rest } = each;
    return typeCode(rest, scope);
  };
  const wire = typeArgument(onWire(shape), scope);
  return {
    type: scope.helper("Decimal"),
    marks: [scope.call("AsDecimal", wire === "str" ? [] : [wire])],
  };
}

function annotationWithoutChecks(shape: Shape | UnionShape, scope: ModuleScope): Annotation {
  if (shape.kind !== "union" && isDecimal(shape)) return decimalAnnotation(shape, scope);
  if (shape.kind === "either") {
    const given = { ...shape, options: shape.options.filter(({ kind }) => kind !== "null") };
    if (isDecimal(given))
      return { type: union([annotated(decimalAnnotation(given, scope), scope), "None"]) };
  }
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
      return stringAnnotation(shape, scope);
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
    case "map": {
      const keys = shape.keys ? typeCode(shape.keys, scope) : "str";
      return { type: bracket("dict[", [keys, typeCode(shape.values, scope)], "]") };
    }
    case "either":
      return eitherAnnotation(shape, scope);
    case "union":
      return taggedUnionAnnotation(shape, scope);
    case "ref":
      return { type: scope.type(shape.target) };
  }
}

function tupleAnnotation(shape: TupleShape, scope: ModuleScope): Annotation {
  const { prefixItems, items, minItems = 0, maxItems = Infinity } = shape;
  const longest = Math.min(maxItems, items.kind === "never" ? prefixItems.length : Infinity);
  const types = prefixItems.slice(0, longest).map((item) => typeCode(item, scope));
  const open = `${scope.tuple()}[`;
  if (minItems === longest && longest === types.length) {
    return { type: bracket(open, types.length > 0 ? types : ["()"], "]") };
  }
  const hasRest = longest > types.length && !isUnconstrained(items);
  const settings = [
    ...namedArguments({ rest: hasRest ? shapeArgument(items, scope) : undefined }),
    ...lengthOptions(shape.minItems, longest),
  ];
  return {
    type: bracket(open, [scope.helper("Any"), "..."], "]"),
    marks: [
      scope.call("PrefixItems", [...types.map((type) => typeArgument(type, scope)), ...settings]),
    ],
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
  return { ...list, marks, keywords: { aliased: { uniqueItems } } };
}
