import type { ArrayShape, Shape, TupleShape, UnionShape } from "../../model/model.js";
import { keywordsMark, type PublishedKeywords, publishedChecks } from "./keywords.js";
import {
  enumAnnotation,
  formatAnnotation,
  integerAnnotation,
  lengthOptions,
  numberAnnotation,
  stringAnnotation,
} from "./scalars.js";
import type { ModuleScope } from "./scope.js";
import { bracket, type Code, namedArguments } from "./syntax.js";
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
