import type { Family, Json, NamedType } from "../../model/model.js";
import { referencedTypes, resolve } from "../../model/query.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import { definitionKey, describedSchema } from "../json-schema.js";
import { Module } from "./module.js";
import { literal } from "./syntax.js";

/**
 * For each family, its validators again with their JSON Schemas attached. They are in a module of
 * their own so that a bundle that only validates holds no descriptions.
 */
export function emitToolSchemas(runtimePath: string): Emitter {
  return ({ families }) => Promise.all(families.map((family) => familyFile(family, runtimePath)));
}

function familyFile(family: Family, runtimePath: string): Promise<EmittedFile> {
  const needed = new Set(family.types);
  for (const type of needed) for (const next of referencedTypes(type.definition)) needed.add(next);
  const nameOf = (type: NamedType): string =>
    `jsonSchemaOf${definitionKey(type, family).replace(/\W/g, "$")}`;

  const part = (type: NamedType): string => {
    const name = `name: ${literal(definitionKey(type, family))}`;
    const { definition, description } = type;
    // An alias is no `$ref`, because providers want an object at the top of a tool's schema.
    if (definition.kind === "ref" && description === undefined && !type.deprecated) {
      return declare(type, [`...${nameOf(definition.target)}()`, name]);
    }
    return declare(type, [name, ...contents({ ...type, definition: resolve(definition) })]);
  };
  const contents = (type: NamedType): string[] => {
    const { definition } = type;
    const ref = (target: NamedType) => ({ $ref: `#/$defs/${definitionKey(target, family)}` });
    const { title: _, ...schema } = describedSchema(type, "camel", ref);
    const fields = definition.kind === "object" ? definition.fields : [];
    const filled = fields
      .filter(({ presence }) => presence === "defaulted")
      .map(({ name }) => name);
    const uses = referencedTypes(definition).map(nameOf);
    return [
      `schema: ${literal(schema as Json)}`,
      ...(filled.length > 0 ? [`filled: ${literal(filled)}`] : []),
      ...(uses.length > 0 ? [`uses: [${uses.join(", ")}]`] : []),
    ];
  };
  const declare = (type: NamedType, entries: string[]): string =>
    `function ${nameOf(type)}(): runtime.JsonSchemaPart {\nreturn { ${entries.join(", ")} };\n}`;
  const schema = (type: NamedType): string =>
    `export const ${type.name}Schema = /* @__PURE__ */ runtime.withJsonSchema(validators.${type.name}Schema, ${nameOf(type)});`;

  const file = new Module(family, "validators");
  if (family.types.length === 0) return file.file("tool-schemas.ts", []);
  file.namespace("runtime", runtimePath);
  file.namespace("validators", "./index.js");
  return file.file("tool-schemas.ts", [
    family.types.map(schema).join("\n"),
    ...[...needed].map(part),
  ]);
}
