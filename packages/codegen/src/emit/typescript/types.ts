import type { JSONSchema } from "json-schema-to-typescript";
import type { Family, NamedType } from "../../model/model.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import { batches } from "./batches.js";
import { derivedName, Module } from "./module.js";
import { printDeclarations } from "./print-type.js";
import { docComment, lines, literal } from "./syntax.js";
import { TypeSchemas } from "./type-schemas.js";
import { VARIANTS } from "./variants.js";

export const emitTypes: Emitter = ({ families }) => Promise.all(families.map(familyFile));

async function familyFile(family: Family): Promise<EmittedFile> {
  const module = new Module(family, "types");
  const sections: string[] = [];
  for (const types of batches(family.types)) {
    const printed = await printDeclarations(await schemasOf(module, types));
    sections.push(...types.map((type) => typeSection(type, printed)));
  }
  return module.file("index.ts", sections);
}

/** The schema of each variant that needs a declaration of its own, by its name. */
async function schemasOf(module: Module, types: NamedType[]): Promise<Map<string, JSONSchema>> {
  const schemas = new Map<string, JSONSchema>();
  for (const type of types) {
    for (const variant of VARIANTS.filter(({ differs }) => differs(type.definition))) {
      const schema = await new TypeSchemas(module, variant).of(type.definition);
      schemas.set(derivedName(type, variant.suffix), schema);
    }
  }
  return schemas;
}

function typeSection(type: NamedType, printed: Map<string, string>): string {
  const declarations = VARIANTS.map((variant) => {
    const name = derivedName(type, variant.suffix);
    const own = printed.get(name);
    const comment = docComment(
      lines(own && variant.describe(type), type.deprecated && "@deprecated"),
    );
    return comment + (own ?? `export type ${name} = ${type.name};`);
  });
  return [...declarations, ...namedValues(type)].join("\n\n");
}

/** A constant of the type's own name, so that `SeaState.Calm` is a `SeaState`. */
function namedValues({ name, namedValues: values }: NamedType): string[] {
  const entries = values?.map(
    (each) => `${docComment(each.description)}${each.name}: ${literal(each.value)},\n`,
  );
  return entries ? [`export const ${name} = {\n${entries.join("")}} as const;`] : [];
}
