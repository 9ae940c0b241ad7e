import { describeValue } from "@turnwire/validators/internal";
import { isJsonObject } from "../../model/json.js";
import type { JsonObject } from "../../model/model.js";
import { MAX_NESTING } from "../../read/limits.js";
import { Diagnostics, inside } from "../../read/schema-error.js";
import { typeName } from "../../read/type-names.js";
import type { Document, Documents, Located } from "../documents.js";
import type { SchemaNode } from "../schema-node.js";

/** What a schema describes. */
export type Noun = "Parameter" | "Body" | "Response" | "Error";

export function at(parent: Located, key: string | number): Located {
  const holder = Object(parent.value);
  return { ...inside(parent, key), value: Object.hasOwn(holder, key) ? holder[key] : undefined };
}

export function fieldsOf({ value }: Located): JsonObject {
  return isJsonObject(value) ? value : {};
}

/** Reads the parts of an OpenAPI document that are no schemas, and records their faults. */
export class ApiReader {
  readonly diagnostics = new Diagnostics();
  readonly top: Located;
  readonly isSwagger: boolean;

  constructor(
    readonly document: Document,
    private readonly documents: Documents,
  ) {
    this.top = { file: document.root.file, pointer: "", value: document.value };
    this.isSwagger = "swagger" in fieldsOf(this.top);
  }

  /** An object, or the one that its `$ref` leads to. It has no value if it is missing or faulty. */
  object(start: Located): Located {
    const found = this.follow(start);
    if (typeof found !== "string") return this.expect(found, "an object", isJsonObject);
    this.diagnostics.error(inside(start, "$ref"), found);
    return { ...start, value: undefined };
  }

  /** A schema's JSON behind any `$ref`. A fault is left for the linking of schemas to report. */
  peek(schema: Located): Located {
    const found = this.follow(schema);
    return typeof found === "string" ? schema : found;
  }

  entries(parent: Located): [string, Located][] {
    const keys = Object.keys(fieldsOf(this.expect(parent, "an object", isJsonObject)));
    return keys.map((key) => [key, at(parent, key)]);
  }

  items(parent: Located): Located[] {
    const { value } = this.expect(parent, "a list", Array.isArray);
    return Array.isArray(value) ? value.map((_, index) => at(parent, index)) : [];
  }

  text(place: Located): string | undefined {
    const { value } = this.expect(place, "a string", (each) => typeof each === "string");
    return value as string | undefined;
  }

  texts(parent: Located): string[] {
    return this.items(parent).flatMap((item) => this.text(item) ?? []);
  }

  /** A schema that operations share, as in `components.responses`, is named after its component. */
  schema(place: Located, noun: Noun): SchemaNode {
    const [, component] = SHARED.exec(place.pointer) ?? [];
    if (component === undefined || "$ref" in fieldsOf(place)) return this.documents.schemaAt(place);
    const name = typeName(component);
    const node = this.documents.schemaAt(place, noun === "Parameter" ? [] : ["$defs", name]);
    node.placeName ??= name.endsWith(noun) ? name : name + noun;
    return node;
  }

  private follow(start: Located): Located | string {
    let place = start;
    for (let links = 0; links < MAX_NESTING; links++) {
      const { $ref: uri } = fieldsOf(place);
      if (typeof uri !== "string") return place;
      const target = this.documents.locate(place, uri);
      if (typeof target === "string")
        return `the $ref ${JSON.stringify(uri)} leads nowhere: ${target}`;
      place = target;
    }
    return "this reference leads back to itself";
  }

  /** YAML gives null for a key that has nothing after it, which counts as missing. */
  private expect(place: Located, expected: string, fits: (value: unknown) => boolean): Located {
    const { value } = place;
    if (fits(value)) return place;
    if (value !== undefined && value !== null) {
      this.diagnostics.error(place, `expected ${expected}, got ${describeValue(value)}`);
    }
    return { ...place, value: undefined };
  }
}

const SHARED =
  /^(?:\/components)?\/(?:parameters|requestBodies|responses|mediaTypes)\/(\D[^/]*|\d{3}[^/]*)/;
