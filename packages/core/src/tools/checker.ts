import { type Schema, type SchemaDraft, validate } from "@cfworker/json-schema";
import { hasNoDuplicates, isRecord } from "@turnwire/validators/internal";
import { isInFormat } from "./formats.js";
import { References, referenceOf } from "./references.js";
import { matches, type Subschema, schemasForItems, schemasForKey } from "./subschemas.js";

type Evaluated = Record<string, boolean>;

/** The result of checking one value against one schema. */
export interface Verdict {
  /** The schema's own keywords that the value breaks. None means that it is valid. */
  failed: string[];
  /** The keys or indexes that the schema looked at, for an `unevaluated` keyword above it. */
  evaluated: Evaluated;
}

const NONE: Evaluated = Object.freeze(Object.create(null));
const VALID: Verdict = { failed: [], evaluated: NONE };
const INVALID: Verdict = { failed: ["false"], evaluated: NONE };

/**
 * Checks values against a tool's parameters, or against any part of them.
 *
 * The library checks a value again for every path that leads to a subschema, which takes
 * exponential time in recursive unions and `allOf` diamonds. So it is given one schema at a time,
 * with `true` or `false` in place of each subschema, and every verdict is cached.
 */
export class Checker {
  readonly root: Schema;
  readonly #references: References;
  readonly #draft: SchemaDraft;
  readonly #verdicts = new Map<Schema, Map<unknown, Verdict>>();

  constructor(parameters: object) {
    // A copy as JSON, in which no object has two places and nothing is `undefined`.
    this.root = JSON.parse(JSON.stringify(parameters));
    this.#draft = draftOf(this.root);
    this.#references = new References(this.root, this.#draft === "4" ? "id" : "$id");
  }

  fits(value: unknown, schema: Subschema): boolean {
    return this.check(value, schema).failed.length === 0;
  }

  check(value: unknown, schema: Subschema): Verdict {
    if (typeof schema !== "object") return schema ? VALID : INVALID;
    const verdicts = this.#verdicts.get(schema) ?? new Map<unknown, Verdict>();
    this.#verdicts.set(schema, verdicts);
    const verdict = verdicts.get(value) ?? this.#evaluate(value, schema);
    verdicts.set(value, verdict);
    return verdict;
  }

  /** The schema that this one's `$ref` points to. */
  target(schema: Schema): Subschema | undefined {
    return this.#references.target(schema);
  }

  #evaluate(value: unknown, schema: Schema): Verdict {
    const evaluated: Evaluated = Object.create(null);
    const apply = (subschema: Subschema): boolean => {
      const verdict = this.check(value, subschema);
      if (verdict.failed.length === 0) Object.assign(evaluated, verdict.evaluated);
      return verdict.failed.length === 0;
    };
    const failed =
      referenceOf(schema) !== undefined && !apply(this.#references.requireTarget(schema))
        ? ["$ref"]
        : [];
    // Drafts 4 and 7 ignore the keywords beside a `$ref`.
    if (schema.$ref !== undefined && this.#draft !== "2020-12") return { failed, evaluated };

    const keywords = {
      ...schema,
      ...HANDLED_HERE,
      ...this.#applyInPlace(value, schema, apply),
      ...(Array.isArray(value) && this.#checkItems(value, schema)),
      ...(isRecord(value) && this.#checkKeys(value, schema)),
    };
    // OpenAPI 3.0 writes an exclusive bound as draft 4 does, and names no draft.
    const hasFlag = [schema.exclusiveMinimum, schema.exclusiveMaximum].some(
      (bound) => typeof bound === "boolean",
    );
    const draft = hasFlag ? "4" : this.#draft;
    const { errors } = validate(value, keywords, draft, {}, true, null, "#", "#", evaluated);
    for (const { keyword } of errors) failed.push(keyword);
    if (typeof value === "string") failed.push(...checkText(value, schema));
    if (Array.isArray(value)) {
      if (schema.uniqueItems && !hasNoDuplicates(value)) failed.push("uniqueItems");
      failed.push(...this.#checkContains(value, schema, evaluated));
    }
    if (failed.length === 0 && !this.#fitsUnevaluated(value, schema, evaluated))
      failed.push("unevaluated");
    return { failed, evaluated };
  }

  /** The keywords that apply a subschema to the value itself, with verdicts for their subschemas. */
  #applyInPlace(value: unknown, schema: Schema, apply: (subschema: Subschema) => boolean): object {
    const { allOf, anyOf, oneOf, not, if: condition } = schema;
    const applyDependent = (rules: Record<string, Subschema | string[]> | undefined): object =>
      Object.fromEntries(
        Object.entries(rules ?? {})
          .filter(([key]) => isRecord(value) && Object.hasOwn(value, key))
          .map(([key, rule]) => [key, Array.isArray(rule) ? rule : apply(rule)]),
      );
    return {
      allOf: allOf?.map(apply),
      anyOf: anyOf?.map(apply),
      oneOf: oneOf?.map(apply),
      not: not === undefined ? undefined : this.fits(value, not),
      // The branch that `if` selects is given to the library as the `else` of a false condition.
      if: condition === undefined ? undefined : false,
      else:
        condition === undefined || apply((apply(condition) ? schema.then : schema.else) ?? true),
      dependentSchemas: applyDependent(schema.dependentSchemas),
      dependencies: applyDependent(schema.dependencies),
    };
  }

  #checkItems(list: unknown[], schema: Schema): object {
    const [tuple, others] = schemasForItems(schema);
    const prefixItems: boolean[] = [];
    for (const [index, item] of list.entries()) {
      const subschema = tuple[index] ?? others;
      if (subschema === undefined) break;
      prefixItems.push(this.fits(item, subschema));
      if (!prefixItems[index]) break;
    }
    return { prefixItems };
  }

  /** The keyword that the number of matching items breaks, if any. Marks those items. */
  #checkContains(list: unknown[], schema: Schema, evaluated: Evaluated): string[] {
    const { contains, minContains, maxContains = list.length } = schema;
    if (contains === undefined) return [];
    const found = [...list.keys()].filter((index) => this.fits(list[index], contains));
    for (const index of found) evaluated[index] = true;
    if (found.length > maxContains) return ["maxContains"];
    if (found.length >= (minContains ?? 1)) return [];
    return [minContains === undefined ? "contains" : "minContains"];
  }

  #checkKeys(object: object, schema: Schema): object {
    const properties: Record<string, boolean> = Object.create(null);
    for (const [key, child] of Object.entries(object)) {
      for (const subschema of schemasForKey(schema, key)) {
        properties[key] = properties[key] !== false && this.fits(child, subschema);
      }
      if (properties[key] === false) break;
    }
    const { propertyNames: names = true } = schema;
    const propertyNames =
      names === true || Object.keys(object).every((key) => this.fits(key, names));
    return { properties, propertyNames };
  }

  /** Checks the keys or items that no other keyword looked at, and marks those that fit. */
  #fitsUnevaluated(value: unknown, schema: Schema, evaluated: Evaluated): boolean {
    const subschema = Array.isArray(value) ? schema.unevaluatedItems : schema.unevaluatedProperties;
    if (subschema === undefined || typeof value !== "object" || value === null) return true;
    for (const [key, child] of Object.entries(value))
      evaluated[key] ||= this.fits(child, subschema);
    return Object.values(evaluated).every(Boolean);
  }
}

/** Keywords that the library must not see, since it would descend into their subschemas. */
const HANDLED_HERE = {
  $ref: undefined,
  $recursiveRef: undefined,
  items: undefined,
  contains: undefined,
  minContains: undefined,
  maxContains: undefined,
  patternProperties: undefined,
  additionalProperties: undefined,
  unevaluatedItems: undefined,
  unevaluatedProperties: undefined,
  // The library compares every pair of items.
  uniqueItems: undefined,
  // The library reads these differently from Python.
  format: undefined,
  pattern: undefined,
};

/** The keywords that a string breaks, of those that the library does not see. */
function checkText(text: string, { format, pattern }: Schema): string[] {
  const failed = format === undefined || isInFormat(text, format) ? [] : ["format"];
  return pattern === undefined || matches(text, pattern) ? failed : [...failed, "pattern"];
}

function draftOf({ $schema = "" }: Schema): SchemaDraft {
  if ($schema.includes("draft-04")) return "4";
  return $schema.includes("draft-0") ? "7" : "2020-12";
}
