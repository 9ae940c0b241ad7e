// node json-schema-to-typescript.js OPENAPI OUT: the types of every component, with default settings.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const [document, out] = process.argv.slice(2);
const text = readFileSync(document, "utf8").replaceAll("#/components/schemas/", "#/definitions/");
const definitions = JSON.parse(text).components.schemas;
writeFileSync(
  `${out}/types.ts`,
  await compile({ type: "object", definitions }, "Api", { unreachableDefinitions: true }),
);
