import type { NamedType } from "../../model/model.js";
import { allTypes, resolve, typeId } from "../../model/query.js";
import { banner, type Emitter } from "../emitter.js";
import { formatted } from "./format.js";
import { familyAlias } from "./module.js";
import { literal } from "./syntax.js";

const ENTRY = `export interface CatalogEntry {
  schema: Schema<unknown, unknown, unknown>;
  /** The first sentence of the type's description. */
  summary: string;
  /** The values of a union's tag. */
  tags?: readonly (string | number | boolean)[];
}`;

/** Every type by its name, so that a new family reaches the command line by itself. */
export function emitCatalog(validatorsPath: string): Emitter {
  return async (model) => {
    const code = [
      `// ${banner("every family")}`,
      `import type { Schema } from "${validatorsPath}";`,
      ...model.families.map(
        (family) => `import * as ${familyAlias(family)} from "${validatorsPath}/${family.name}";`,
      ),
      `\n${ENTRY}\n`,
      `export const catalog: Record<string, CatalogEntry> = {\n${allTypes(model).map(entry).join("")}};`,
    ];
    return [await formatted("catalog.ts", code.join("\n"))];
  };
}

function entry(type: NamedType): string {
  const definition = resolve(type.definition);
  const [summary = ""] = (type.description ?? "").split(/(?<=\.)\s|\n/);
  const fields = [
    `schema: ${familyAlias(type.family)}.${type.name}Schema`,
    `summary: ${literal(summary)}`,
    ...(definition.kind === "union"
      ? [`tags: ${literal(definition.members.flatMap((member) => member.tags))}`]
      : []),
  ];
  return `${literal(typeId(type))}: { ${fields.join(", ")} },\n`;
}
