import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { corpusPath } from "#support/corpus";

/** Gives Ajv's errors for a list of messages, or null. */
export function messagesValidator() {
  const schema = JSON.parse(readFileSync(corpusPath("schemas/otel-input/schema.json"), "utf8"));
  // As published, the catch-all would also accept a malformed part of a known type.
  const knownTypes = Object.values(schema.$defs).flatMap(
    (each) => each.properties?.type?.const ?? [],
  );
  schema.$defs.GenericPart.properties.type.not = { enum: knownTypes };
  const validate = new Ajv2020({ validateFormats: false }).compile(schema);
  return (messages) => (validate(messages) ? null : validate.errors);
}
