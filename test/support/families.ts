import { join } from "node:path";
import { allTypes, typeId } from "../../packages/codegen/src/model/query.js";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import { root } from "./generated-project.js";

const model = readModel(loadSources(join(root, "schemas")), { builtIn: true });

/** Each type as the schemas state it, beside its committed validator. */
export const everyType = await Promise.all(
  allTypes(model).map(async (type) => {
    const index = join(root, "packages/validators/src/generated", type.family.name, "index.ts");
    return { id: typeId(type), type, schema: (await import(index))[`${type.name}Schema`] };
  }),
);

export const schemaOf = (id: string) => everyType.find((each) => each.id === id).schema;
