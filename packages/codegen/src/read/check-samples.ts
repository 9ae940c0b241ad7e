import { Ajv, type ErrorObject, type SchemaObject } from "ajv";
import { canonical } from "../model/canonical.js";
import { jsonSchemaOf, type Rendering } from "../model/json-schema.js";
import type { Definition, Json, NamedType } from "../model/model.js";
import { jsonTypes } from "../model/query.js";
import type { Registry } from "./registry.js";
import { checkEach, type Place, SchemaError } from "./schema-error.js";

/** Every default and example must fit the schema that it stands in. */
export function checkSamples({ entries, samples }: Registry): void {
  const ajv = new Ajv({
    strict: false,
    strictNumbers: true,
    ownProperties: true,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  const ids = new Map([...entries.values()].map(({ type }, index) => [type, `type${index}`]));
  const rendering = pinpointing(ids);
  for (const [type, id] of ids) ajv.addSchema(jsonSchemaOf(type.definition, rendering), id);
  const idsByDefinition = new Map([...ids].map(([type, id]) => [type.definition, id]));
  // Many fields have the same shape, and compiling is most of what reading costs.
  const inlineIds = new Map<string, string>();
  const inlineId = (definition: Definition): string => {
    const schema = jsonSchemaOf(definition, rendering);
    const text = JSON.stringify(schema);
    const known = inlineIds.get(text);
    if (known) return known;
    const id = `shape${inlineIds.size}`;
    inlineIds.set(text, id);
    ajv.addSchema(schema, id);
    return id;
  };

  checkEach(samples, ([node, definition]) => {
    const schema = idsByDefinition.get(definition) ?? inlineId(definition);
    const check = (noun: string, place: Place, value: Json): void => {
      const [error] = ajv.validate(schema, value) ? [] : (ajv.errors ?? []);
      if (!error) return;
      throw new SchemaError(
        { file: place.file, pointer: place.pointer + error.instancePath },
        `the ${noun} fails its own schema: it ${explain(error)}`,
      );
    };
    for (const [index, example] of node.list("examples").entries()) {
      check("example", node.at("examples", index), example);
    }
    const fallback = node.keywords.default;
    if (fallback === undefined) return;
    check("default", node.at("default"), fallback);
    if (!fillsToAnEnd(definition, fallback)) {
      node.fail("this default needs itself as a default, without end", "default");
    }
  });
}

/** `oneOf` reports a fault for every option; `if` and `then` report the one that matters. */
function pinpointing(ids: Map<NamedType, string>): Rendering {
  const rendering: Rendering = {
    spelling: "camel",
    ref: (type) => ({ $ref: ids.get(type) }),
    union: ({ tag, members }): SchemaObject => ({
      type: "object",
      required: [tag.name],
      properties: { [tag.name]: { enum: members.flatMap((member) => member.tags) } },
      allOf: members.map(({ type, tags }) =>
        when(
          { type: "object", required: [tag.name], properties: { [tag.name]: { enum: tags } } },
          rendering.ref(type),
        ),
      ),
    }),
    either: (either): SchemaObject => ({
      type: jsonTypes(either),
      allOf: either.options.map((option) =>
        when({ type: jsonTypes(option) }, jsonSchemaOf(option, rendering)),
      ),
    }),
  };
  return rendering;
}

function when(condition: SchemaObject, schema: SchemaObject): SchemaObject {
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword, never awaited
  return { if: condition, then: schema };
}

function explain({ message, params }: ErrorObject): string {
  const detail: unknown = params.allowedValues ?? params.allowedValue ?? params.additionalProperty;
  return detail === undefined ? `${message}` : `${message}: ${JSON.stringify(detail)}`;
}

function fillsToAnEnd(definition: Definition, value: Json): boolean {
  try {
    canonical(definition, value, "camel");
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
