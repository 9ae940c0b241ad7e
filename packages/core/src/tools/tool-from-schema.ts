import type { StandardJSONSchemaV1, StandardTypedV1 } from "@standard-schema/spec";
import type { Tool } from "@turnwire/types/chat";
import type { Schema as Validator } from "@turnwire/validators";
import { describeValue, isRecord, jsonSchemaFromDescriptor } from "@turnwire/validators/internal";
import type { FromJsonSchema } from "./from-json-schema.js";

/** A `Tool` whose name and arguments are known to the compiler. At run time it is plain JSON. */
export interface TypedTool<Name extends string = string, Arguments = Tool["parameters"]>
  extends Tool {
  name: Name;
  /** Carries the type, and is never set. */
  readonly "~arguments"?: Arguments;
}

/** The type of the arguments in a valid call of the tool. */
export type ToolArguments<T> = T extends { readonly "~arguments"?: infer Arguments }
  ? "~arguments" extends keyof T
    ? Arguments
    : Tool["parameters"]
  : Tool["parameters"];

/** The model writes a schema's input: what comes before its defaults and transforms. */
type InputOf<Schema> =
  Schema extends StandardTypedV1<infer Input, unknown> ? Input : FromJsonSchema<Schema>;

/** The arguments that a schema takes, or any object if its type cannot be inferred. */
export type ArgumentsOf<Schema> =
  unknown extends InputOf<Schema> ? Tool["parameters"] : InputOf<Schema>;

/**
 * Makes a tool from a JSON Schema, a Standard JSON Schema value (zod 4, ArkType) or a generated
 * validator, and infers the type of its arguments. Throws `TypeError` unless the schema is one for
 * an object.
 */
export function toolFromSchema<Name extends string, const Schema extends object>(
  name: Name,
  description: string,
  schema: Schema,
): TypedTool<Name, ArgumentsOf<Schema>> {
  const parameters = isStandard(schema) ? convert(name, schema) : schema;
  if (!isRecord(parameters)) throw refusal(name, `got ${describeValue(parameters)}`);
  const { type = "object" } = parameters;
  if (![type].flat().includes("object")) throw refusal(name, `its type is ${JSON.stringify(type)}`);
  return { name, description, parameters };
}

function isStandard(schema: unknown): schema is StandardTypedV1 {
  // ArkType's schemas are functions.
  return "~standard" in Object(schema);
}

function convert(name: string, schema: StandardTypedV1): unknown {
  const standard: Partial<StandardJSONSchemaV1.Props> = schema["~standard"];
  if (standard.jsonSchema) return standard.jsonSchema.input({ target: "draft-2020-12" });
  if (!isValidator(schema)) {
    throw refusal(name, `this ${standard.vendor} schema has no JSON Schema; convert it first`);
  }
  const derived = jsonSchemaFromDescriptor(schema["~codec"].outline);
  if (derived) return derived;
  throw refusal(name, "this validator has checks; import it from its family's tool-schemas.js");
}

function isValidator(schema: StandardTypedV1): schema is Validator<unknown> {
  return "~codec" in schema;
}

function refusal(name: string, cause: string): TypeError {
  return new TypeError(`tool ${describeValue(name)} needs a schema for an object: ${cause}`);
}
