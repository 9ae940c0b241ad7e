import {
  dereference,
  type OutputUnit,
  type Schema,
  type SchemaDraft,
  validate,
} from "@cfworker/json-schema";
import { isRecord } from "@turnwire/validators/internal";
import { matches, type Subschema, schemasForItems, schemasForKey } from "./subschemas.js";

type Lookup = Record<string, Subschema>;

const MATCHES_NOTHING = "(?!)";

/**
 * Checks values against a tool's parameters, or against any part of them.
 *
 * Left alone, the library walks a value again for every union member above it, which takes
 * exponential time in a recursive union. So it is shown one level at a time, and each verdict on an
 * object or a list is kept.
 */
export class Checker {
  readonly root: Schema;
  readonly #lookup: Lookup;
  readonly #draft: SchemaDraft;
  readonly #verdicts = new Map<object, Map<Subschema, boolean>>();

  constructor(parameters: object) {
    // A copy, because the library writes into the schemas that it is given.
    this.root = JSON.parse(JSON.stringify(parameters));
    this.#lookup = dereference(this.root);
    this.#draft = draftOf(this.root);
    for (const schema of Object.values(this.#lookup)) {
      // No draft has this format, and the library's own expression for it takes exponential time.
      if (typeof schema === "object" && schema.format === "url") schema.format = "uri";
    }
  }

  fits(value: unknown, schema: Subschema): boolean {
    if (!isContainer(value)) return this.errors(value, schema).length === 0;
    const verdicts = this.#verdicts.get(value) ?? new Map<Subschema, boolean>();
    const verdict = verdicts.get(schema) ?? this.errors(value, schema).length === 0;
    this.#verdicts.set(value, verdicts.set(schema, verdict));
    return verdict;
  }

  /** The library's errors for the value's own level, up to its first bad property or item. */
  errors(value: unknown, schema: Subschema): OutputUnit[] {
    const lookup: Lookup = Object.create(this.#lookup);
    return validate(value, this.#flatten(value, schema, lookup), this.#draft, lookup).errors;
  }

  /** The schema that this one's `$ref` points to. */
  target({ __absolute_ref__: uri }: Schema): Subschema | undefined {
    return uri === undefined ? undefined : this.#lookup[uri];
  }

  /** `schema` for this one value, with verdicts in place of its pattern and its children's schemas. */
  #flatten(value: unknown, schema: Subschema, lookup: Lookup): Subschema {
    if (typeof schema !== "object") return schema;
    const flat: Schema = {
      ...schema,
      ...(Array.isArray(value) && this.#judgeItems(value, schema)),
      ...(isRecord(value) && this.#judgeKeys(value, schema)),
      ...(typeof value === "string" && judgePattern(value, schema)),
      // Draft 2019-09 would take this copy for the anchor.
      $recursiveAnchor: false,
      __absolute_recursive_ref__: schema.__absolute_recursive_ref__,
    };
    const target = this.target(schema);
    if (target !== undefined) {
      const uri = `flat:${schema.__absolute_ref__}`;
      lookup[uri] ??= this.#flatten(value, target, lookup);
      Object.assign(flat, { __absolute_ref__: uri });
    }
    for (const keyword of ["allOf", "anyOf", "oneOf"] as const) {
      flat[keyword] &&= flat[keyword].map((part) => this.#flatten(value, part, lookup) as Schema);
    }
    for (const keyword of ["not", "if", "then", "else"] as const) {
      flat[keyword] &&= this.#flatten(value, flat[keyword], lookup) as Schema;
    }
    for (const keyword of ["dependentSchemas", "dependencies"] as const) {
      flat[keyword] &&= Object.fromEntries(
        Object.entries(flat[keyword]).map(([key, rule]) => [
          key,
          Array.isArray(rule) ? rule : this.#flatten(value, rule, lookup),
        ]),
      ) as Record<string, Schema>;
    }
    return flat;
  }

  #judgeItems(list: unknown[], schema: Schema): Schema {
    const [tuple, others] = schemasForItems(schema);
    const prefixItems: boolean[] = [];
    for (const [index, item] of list.entries()) {
      const subschema = tuple[index] ?? others;
      if (subschema === undefined) break;
      prefixItems.push(this.fits(item, subschema));
      if (!prefixItems[index]) break;
    }
    return { prefixItems, items: undefined };
  }

  #judgeKeys(object: object, schema: Schema): Schema {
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
    // The library reads `true` and `false` anywhere, though its types do not say so.
    return {
      properties,
      propertyNames: propertyNames as Subschema as Schema,
      patternProperties: undefined,
      additionalProperties: undefined,
    };
  }
}

function judgePattern(text: string, { pattern }: Schema): Schema {
  return { pattern: pattern === undefined || matches(text, pattern) ? undefined : MATCHES_NOTHING };
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function draftOf({ $schema = "" }: Schema): SchemaDraft {
  if ($schema.includes("draft-04")) return "4";
  return $schema.includes("draft-0") ? "7" : "2020-12";
}
