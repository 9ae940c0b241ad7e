import { describeValue } from "@turnwire/validators/internal";
import { isJsonObject } from "../model/json.js";
import type { Json, JsonObject } from "../model/model.js";
import { dialectOf, type ReadOptions } from "../read/options.js";
import { inside, type Place } from "../read/schema-error.js";
import { EXTERNAL_PREFIX } from "../read/sources.js";
import { entriesOf, tupleKeywords, upgradeAssertions, withNullListed } from "./dialects.js";
import { readDiscriminator } from "./discriminators.js";
import { DEFINITION_KEYWORDS, MAP_KEYWORDS, SINGLE_KEYWORDS } from "./keywords.js";
import { readAnnotations, readAssertions, readPattern, warnOfTypos } from "./read-keywords.js";
import { emptyNode, type SchemaNode } from "./schema-node.js";

/** Turns JSON in any dialect into nodes. A faulty keyword is recorded on its node and left out. */
export class Normalizer {
  constructor(
    private readonly options: ReadOptions,
    /** Called for each schema in the file, before those inside it. */
    private readonly onSchema: (node: SchemaNode, schema: JsonObject) => void,
  ) {}

  normalize(value: Json, place: Place, parent?: SchemaNode, step: Step = []): SchemaNode {
    const node = emptyNode(place, parent, step);
    if (value === false) node.assertions.type = [];
    else if (value !== true && !isJsonObject(value)) {
      node.diagnostics.error(node, `expected a schema, got ${describeValue(value)}`);
    }
    this.onSchema(node, isJsonObject(value) ? value : {});
    if (!isJsonObject(value)) return node;

    warnOfTypos(node, value);
    readAnnotations(node, value);
    for (const keyword of DEFINITION_KEYWORDS) this.childMap(node, value, keyword);
    const imported = node.annotations["x-turnwire-type"];
    if (imported) {
      node.ref = { keyword: "x-turnwire-type", uri: `${EXTERNAL_PREFIX}${imported}.schema.json` };
      delete node.annotations.examples;
      return node;
    }
    const schema = upgradeAssertions(value);
    const isNullable = schema.nullable === true || schema["x-nullable"] === true;
    const plain = isNullable ? withNullListed(schema) : schema;
    if (plain) this.fill(node, plain);
    else this.fillNullable(node, schema);
    return node;
  }

  private fill(node: SchemaNode, schema: JsonObject): void {
    readAssertions(node, schema, dialectOf(this.options));
    this.fillRef(node, schema);
    this.fillSubschemas(node, schema);
    node.allOf.push(...(this.childList(node, schema, "allOf") ?? []));
    if (!schema.anyOf && !schema.oneOf) node.discriminator = readDiscriminator(node, schema);
    for (const written of ["anyOf", "oneOf"] as const) {
      if (schema[written] === undefined) continue;
      if (isEmptyList(schema[written])) {
        node.diagnostics.warn(
          inside(node, written),
          "this empty list is not valid, and is ignored",
        );
        continue;
      }
      const holder = this.addChoice(node);
      holder.choice = {
        keyword: this.options.looseOneOf ? "anyOf" : written,
        members: this.childList(holder, schema, written) ?? [],
        discriminator: readDiscriminator(node, schema),
      };
    }
    const keywords = Object.keys(schema);
    node.ownKeysFirst = keywords.indexOf("properties") < keywords.indexOf("allOf");
  }

  private fillNullable(node: SchemaNode, schema: JsonObject): void {
    const holder = this.addChoice(node);
    const [value, onlyNull] = [emptyNode(node, holder), emptyNode(node, holder)];
    const { title, description } = node.annotations;
    value.annotations = { title, description };
    this.fill(value, schema);
    onlyNull.assertions.type = ["null"];
    holder.choice = { keyword: "anyOf", members: [value, onlyNull] };
  }

  private fillRef(node: SchemaNode, schema: JsonObject): void {
    for (const keyword of ["$recursiveRef", "$ref"]) {
      const uri = schema[keyword];
      if (typeof uri === "string") node.ref = { keyword, uri };
      else if (uri !== undefined) this.refuse(node, keyword, "a string", uri);
    }
    if (schema.$dynamicRef !== undefined) {
      const reason = '"$dynamicRef" is not supported; use "$ref"';
      node.diagnostics.error(inside(node, "$dynamicRef"), reason);
    }
  }

  private fillSubschemas(node: SchemaNode, schema: JsonObject): void {
    const tuple = tupleKeywords(schema);
    for (const keyword of SINGLE_KEYWORDS) {
      const written = keyword === "items" ? tuple.items : keyword;
      const value = schema[written];
      if (value === undefined) continue;
      node.subschemas[keyword] = this.normalize(value, inside(node, written), node, [keyword]);
    }
    const isEmptyTuple = isEmptyList(schema[tuple.prefixItems]);
    const prefixItems = isEmptyTuple ? undefined : this.childList(node, schema, tuple.prefixItems);
    if (prefixItems) node.prefixItems = prefixItems;

    for (const keyword of MAP_KEYWORDS) {
      const children = this.childMap(node, schema, keyword);
      if (children) node.maps[keyword] = children;
    }
    if (node.maps.patternProperties) {
      const entries = [...node.maps.patternProperties];
      node.maps.patternProperties = new Map(
        entries.map(([pattern, child]) => [
          readPattern(node, pattern, child, dialectOf(this.options)),
          child,
        ]),
      );
    }
    for (const [key, value] of entriesOf(schema.dependencies)) {
      if (Array.isArray(value)) continue;
      node.maps.dependentSchemas ??= new Map();
      node.maps.dependentSchemas.set(key, this.child(node, "dependencies", key, value));
    }
  }

  private childList(
    node: SchemaNode,
    schema: JsonObject,
    keyword: string,
  ): SchemaNode[] | undefined {
    const values = schema[keyword];
    if (values === undefined) return undefined;
    if (!Array.isArray(values)) return this.refuse(node, keyword, "a list of schemas", values);
    return values.map((value, index) => this.child(node, keyword, String(index), value));
  }

  private childMap(
    node: SchemaNode,
    schema: JsonObject,
    keyword: string,
  ): Map<string, SchemaNode> | undefined {
    const values = schema[keyword];
    if (values === undefined) return undefined;
    if (!isJsonObject(values)) return this.refuse(node, keyword, "an object", values);
    return new Map(
      Object.entries(values).map(([key, value]) => [key, this.child(node, keyword, key, value)]),
    );
  }

  private child(node: SchemaNode, keyword: string, key: string, value: Json): SchemaNode {
    return this.normalize(value, inside(node, keyword, key), node, [keyword, key]);
  }

  private addChoice(node: SchemaNode): SchemaNode {
    const holder = emptyNode(node, node);
    node.allOf.push(holder);
    return holder;
  }

  private refuse(node: SchemaNode, keyword: string, expected: string, value: Json): undefined {
    const reason = `expected ${expected}, got ${describeValue(value)}`;
    node.diagnostics.error(inside(node, keyword), reason);
  }
}

type Step = SchemaNode["step"];

function isEmptyList(value: Json | undefined): boolean {
  return Array.isArray(value) && value.length === 0;
}
