import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { selfContainedSchema } from "../../packages/codegen/src/emit/json-schema.js";
import { everyType } from "./families.js";
import { root } from "./generated-project.js";

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

// Ajv's own 2020 class, with no keyword or setting of the generator's.
const ajv = new Ajv2020({ strictRequired: false, allowUnionTypes: true });
ajv.addVocabulary(["x-snake-name", "x-opaque", "x-removed"]);
for (const path of readdirSync(join(root, "schemas"), { recursive: true })) {
  if (path.endsWith(".json")) ajv.addSchema(readJson("schemas", path), `file:///${path}`);
}

const typeOf = (id: string) => everyType.find((each) => each.id === id).type;

/** Validators of a type's source schema, and of its self-contained schema in each spelling. */
export const publishedSchemas = (id: string) => ({
  source: ajv.getSchema(`file:///${id}.schema.json`),
  camel: ajv.compile(selfContainedSchema(typeOf(id), "camel")),
  snake: ajv.compile(selfContainedSchema(typeOf(id), "snake")),
});
