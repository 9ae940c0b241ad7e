import type { Schema } from "@cfworker/json-schema";
import { describeValue, isRecord } from "@turnwire/validators/internal";
import type { Subschema } from "./subschemas.js";

/** Stands for the address of a schema that states none. It is never fetched. */
const DEFAULT_BASE = "tool:/parameters";
/** Keywords whose values are data, in which `$id` means nothing. */
const DATA = new Set(["const", "default", "enum", "example", "examples"]);
/** Keywords whose keys are names, not keywords. */
const MAPS = new Set([
  "$defs",
  "definitions",
  "dependencies",
  "dependentSchemas",
  "patternProperties",
  "properties",
]);

/**
 * Resolves the `$ref`s of one schema. The library's own resolver throws on legal schemas, since
 * it takes any key named `id` for an `$id`, in examples and `dependencies` too.
 */
export class References {
  readonly #idKeyword: "id" | "$id";
  readonly #byUri = new Map<string, Schema>();
  readonly #bases = new Map<Schema, string>();
  readonly #targets = new Map<Schema, Subschema | undefined>();
  /** For each dynamic anchor, its schema under each base that has it. */
  readonly #dynamicAnchors = new Map<string, Map<string, Schema>>();
  readonly #root: Schema;

  constructor(root: Schema, idKeyword: "id" | "$id") {
    this.#root = root;
    this.#idKeyword = idKeyword;
    this.#register(DEFAULT_BASE, root);
    this.#index(root, DEFAULT_BASE);
  }

  /** The schema that this one's `$ref` points to, if it has one and that leads somewhere. */
  target(schema: Schema): Subschema | undefined {
    const reference = referenceOf(schema);
    if (reference === undefined) return undefined;
    if (!this.#targets.has(schema)) {
      const found = this.#find(toUri(reference, this.#bases.get(schema)));
      this.#targets.set(
        schema,
        schema.$ref !== undefined ? found : this.#dynamicTarget(reference, found),
      );
    }
    return this.#targets.get(schema);
  }

  /** As `target`, for a schema that has a `$ref`. Throws if that leads nowhere. */
  requireTarget(schema: Schema): Subschema {
    const target = this.target(schema);
    if (target !== undefined) return target;
    throw new Error(`the $ref ${describeValue(referenceOf(schema))} leads nowhere`);
  }

  /**
   * A dynamic reference leads to the outermost schema with its anchor. Verdicts are cached by
   * schema, so that must be the same one on every path: the root's, or the only one.
   */
  #dynamicTarget(reference: string, found: Subschema | undefined): Subschema | undefined {
    const anchor = reference.split("#")[1] ?? "";
    if (!isRecord(found) || dynamicAnchorOf(found) !== anchor) return found;
    const byBase = this.#dynamicAnchors.get(anchor);
    if (!byBase || byBase.size === 1) return found;
    const outermost = byBase.get(this.#bases.get(this.#root) ?? DEFAULT_BASE);
    if (outermost) return outermost;
    throw new Error(`several anchors fit ${describeValue(reference)}; use a $ref to one of them`);
  }

  #find(uri = ""): Subschema | undefined {
    const [base = "", fragment = ""] = uri.split(/#(.*)/);
    if (!fragment.startsWith("/")) return this.#byUri.get(uri);
    let found: unknown = this.#byUri.get(base);
    for (const token of fragment.split("/").slice(1)) {
      const key = token
        .replace(/(%[\da-f]{2})+/gi, decodeURIComponent)
        .replaceAll("~1", "/")
        .replaceAll("~0", "~");
      found = Object.hasOwn(Object(found), key) ? Object(found)[key] : undefined;
    }
    // A pointer may lead under a key that `#index` skipped as data.
    this.#index(found, base);
    return typeof found === "boolean" || isRecord(found) ? found : undefined;
  }

  /** Unknown keywords are walked too, since schemas from OpenAPI keep theirs in `components`. */
  #index(node: unknown, outerBase: string): void {
    if (Array.isArray(node)) for (const item of node) this.#index(item, outerBase);
    if (!isRecord(node) || this.#bases.has(node)) return;
    separateReferences(node);
    const id = toUri(node.$id ?? node[this.#idKeyword], outerBase);
    const base = id?.split("#")[0] ?? outerBase;
    this.#bases.set(node, base);
    this.#register(id, node);
    // Schemas with no `$schema` often use draft 4's `id`. It names them, but sets no base.
    this.#register(toUri(node.id, outerBase), node);
    for (const anchor of [node.$anchor, node.$dynamicAnchor]) {
      if (typeof anchor === "string") this.#register(toUri(`#${anchor}`, base), node);
    }
    const dynamicAnchor = dynamicAnchorOf(node);
    if (dynamicAnchor !== undefined) {
      const byBase = this.#dynamicAnchors.get(dynamicAnchor) ?? new Map<string, Schema>();
      this.#dynamicAnchors.set(dynamicAnchor, byBase.set(base, byBase.get(base) ?? node));
    }
    for (const [key, value] of Object.entries(node)) {
      if (DATA.has(key)) continue;
      this.#index(MAPS.has(key) && isRecord(value) ? Object.values(value) : value, base);
    }
  }

  /** The first use of an id counts: generators repeat it each time they inline a schema. */
  #register(uri: string | undefined, schema: Schema): void {
    if (uri !== undefined && !this.#byUri.has(uri)) this.#byUri.set(uri, schema);
  }
}

export function referenceOf(schema: Schema): string | undefined {
  return schema.$ref ?? schema.$dynamicRef ?? schema.$recursiveRef;
}

/** A schema has one target here, so a dynamic reference beside a `$ref` moves into `allOf`. */
function separateReferences(schema: Schema): void {
  for (const keyword of ["$dynamicRef", "$recursiveRef"]) {
    if (schema.$ref === undefined || schema[keyword] === undefined) continue;
    schema.allOf = [...(schema.allOf ?? []), { [keyword]: schema[keyword] }];
    delete schema[keyword];
  }
}

/** Draft 2019-09's `$recursiveAnchor` is a dynamic anchor with no name. */
function dynamicAnchorOf({ $dynamicAnchor, $recursiveAnchor }: Schema): string | undefined {
  if (typeof $dynamicAnchor === "string") return $dynamicAnchor;
  return $recursiveAnchor === true ? "" : undefined;
}

function toUri(reference: unknown, base = DEFAULT_BASE): string | undefined {
  if (typeof reference !== "string") return undefined;
  try {
    return new URL(reference, base).href.replace(/#$/, "");
  } catch {
    return undefined;
  }
}
