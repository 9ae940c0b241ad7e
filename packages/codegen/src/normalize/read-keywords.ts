import { describeValue, nearest } from "@turnwire/validators/internal";
import type { Dialect, JsonObject } from "../model/model.js";
import { inside, type Place } from "../read/schema-error.js";
import { ANNOTATIONS, ASSERTIONS, type Form, KNOWN_KEYWORDS } from "./keywords.js";
import { plainPattern } from "./pattern.js";
import type { SchemaNode } from "./schema-node.js";

const RANGES = [
  ["minimum", "maximum"],
  ["exclusiveMinimum", "exclusiveMaximum"],
  ["minLength", "maxLength"],
  ["minItems", "maxItems"],
  ["minProperties", "maxProperties"],
] as const;

/** An assertion of the wrong form is an error, since its meaning is unknown. */
export function readAssertions(node: SchemaNode, schema: JsonObject, dialect?: Dialect): void {
  const { assertions, diagnostics } = node;
  Object.assign(
    assertions,
    wellFormed(ASSERTIONS, schema, (keyword, reason) =>
      diagnostics.error(inside(node, keyword), reason),
    ),
  );
  if (assertions.required?.length === 0) delete assertions.required;
  if (assertions["x-bigint"] === false) delete assertions["x-bigint"];
  if (assertions.pattern !== undefined) {
    node.writtenPattern = assertions.pattern;
    assertions.pattern = readPattern(node, assertions.pattern, inside(node, "pattern"), dialect);
  }
  for (const [lower, upper] of RANGES) {
    const { [lower]: low = -Infinity, [upper]: high = Infinity } = assertions;
    const reason = `no value fits: "${lower}" is ${low}, which is above ${high}`;
    if (low > high) diagnostics.warn(inside(node, upper), reason);
  }
}

/** An annotation of the wrong form constrains nothing, so it is only a warning. */
export function readAnnotations(node: SchemaNode, schema: JsonObject): void {
  node.annotations = wellFormed(ANNOTATIONS, schema, (keyword, reason) =>
    node.diagnostics.warn(inside(node, keyword), `${reason}; it is ignored`),
  );
}

export function readPattern(
  node: SchemaNode,
  pattern: string,
  place: Place,
  dialect?: Dialect,
): string {
  try {
    return plainPattern(pattern, dialect);
  } catch (error) {
    node.diagnostics.error(place, (error as Error).message);
    return "";
  }
}

export function warnOfTypos(node: SchemaNode, schema: JsonObject): void {
  for (const keyword of Object.keys(schema)) {
    if (KNOWN_KEYWORDS.has(keyword)) continue;
    const likely = nearest(
      keyword,
      TYPO_TARGETS.filter((known) => couldBeTypoOf(keyword, known)),
    );
    if (likely === undefined) continue;
    const reason = `this unknown keyword is ignored; did you mean "${likely}"?`;
    node.diagnostics.warn(inside(node, keyword), reason);
  }
}

/** Short words such as "in" are all close to some keyword. */
const TYPO_TARGETS = [...KNOWN_KEYWORDS].filter((keyword) => keyword.length > 3);

/** Other tools' keywords, such as `x-example` and `tsType`, often extend a standard one. */
function couldBeTypoOf(keyword: string, known: string): boolean {
  return (
    keyword.length > 3 &&
    keyword.startsWith("x-") === known.startsWith("x-") &&
    Math.abs(keyword.length - known.length) <= 1
  );
}

function wellFormed(
  forms: Record<string, Form>,
  schema: JsonObject,
  refuse: (keyword: string, reason: string) => void,
): JsonObject {
  const values: JsonObject = {};
  for (const [keyword, value] of Object.entries(schema)) {
    const form = Object.hasOwn(forms, keyword) ? forms[keyword] : undefined;
    if (!form) continue;
    const shown = Array.isArray(value) && value.length === 1 ? value[0] : value;
    if (form.accepts(value)) values[keyword] = value;
    else refuse(keyword, `expected ${form.expected}, got ${describeValue(shown)}`);
  }
  return values;
}
