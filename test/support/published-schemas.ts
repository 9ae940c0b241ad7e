import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { root } from "./generated-project.js";

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

// Ajv's own 2020 class, with none of the generator's code between it and the files.
const ajv = new Ajv2020({ strictRequired: false, allowUnionTypes: true });
ajv.addVocabulary(["x-snake-name", "x-opaque"]);
for (const path of readdirSync(join(root, "schemas"), { recursive: true })) {
  if (path.endsWith(".json")) ajv.addSchema(readJson("schemas", path), `file:///${path}`);
}

/** Validators of a type's source schema, and of its self-contained schema in each spelling. */
export const publishedSchemas = (id: string) => ({
  source: ajv.getSchema(`file:///${id}.schema.json`),
  camel: ajv.compile(readJson("bindings/json-schema/camel", `${id}.schema.json`)),
  snake: ajv.compile(readJson("bindings/json-schema/snake", `${id}.schema.json`)),
});
