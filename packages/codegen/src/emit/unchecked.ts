import { SCALAR_KEYWORDS } from "../model/json-schema.js";
import type { Definition, Model } from "../model/model.js";
import { allTypes, descendants } from "../model/query.js";

const CONSTRAINTS = [...SCALAR_KEYWORDS, "minItems", "maxItems", "uniqueItems"];

/** Names the schemas' keywords that go unchecked in a language that checks only types. */
export function uncheckedNote(
  language: string,
  model: Model,
  checked: string[] = [],
): string | undefined {
  const shapes = allTypes(model).flatMap(({ definition }) => descendants(definition));
  const keywords = [...new Set(shapes.flatMap(keywordsOf))]
    .filter((each) => !checked.includes(each))
    .sort();
  if (keywords.length === 0) return undefined;
  return `${language} checks types, but not the schemas' ${keywords.join(", ")}`;
}

function keywordsOf(shape: Definition): string[] {
  const object = shape.kind === "object" ? shape : undefined;
  const implied = {
    enum: shape.kind === "enum" && shape.values.length > 1,
    const: shape.kind === "enum" && shape.values.length === 1,
    oneOf: shape.kind === "either" && shape.exclusive,
    prefixItems: shape.kind === "tuple",
    additionalProperties: object?.closed || object?.rest,
    patternProperties: object?.patterns.length,
  };
  return [
    ...CONSTRAINTS.filter((keyword) => keyword in shape),
    ...Object.entries(implied).flatMap(([keyword, isUsed]) => (isUsed ? keyword : [])),
    ...(shape.checks ?? []).flatMap(({ schema }) => Object.keys(schema)),
  ];
}
