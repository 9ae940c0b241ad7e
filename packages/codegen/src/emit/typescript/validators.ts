import type { Family, NamedType } from "../../model/model.js";
import { isRecursive, reachableTypes } from "../../model/query.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import { ajvFile } from "./ajv-file.js";
import { CodecModule, isCopied } from "./codec-module.js";
import { indexFile } from "./module.js";
import { outlineFunction } from "./outline-function.js";
import { readFunction } from "./read-function.js";
import { respellFunction } from "./respell-function.js";
import { docComment } from "./syntax.js";

/** Where the generated validators find what they import. */
export interface ImportPaths {
  runtime: string;
  types(family: Family): string;
}

export function emitValidators(paths: ImportPaths): Emitter {
  return ({ families }) =>
    Promise.all(
      families.flatMap((family) => [
        indexFile(family, (type) => `{ ${type.name}Schema }`),
        ...family.types.flatMap((type) => [codecFile(type, paths), ajvFile(type, paths.runtime)]),
      ]),
    );
}

function codecFile(type: NamedType, paths: ImportPaths): Promise<EmittedFile> {
  const module = new CodecModule(type, paths.runtime);
  const copied = isCopied(type.definition);
  const recurses = [type, ...reachableTypes(type.definition)].some(isRecursive);
  const codec = [
    `is: ${module.codec("is")}`,
    ...(["read", "respell"] as const).map(
      (verb) => `${verb}: ${copied ? module.codec(verb) : module.runtime("unchanged")}`,
    ),
    `outline: ${module.codec("outline")}`,
    ...(recurses ? [`guard: ${module.runtime("depthIssue")}`] : []),
  ];
  const name = `${module.namespace("types", paths.types(type.family), true)}.${type.name}`;
  const schema =
    `${docComment(type.description)}export const ${type.name}Schema: ` +
    `${module.runtime("Schema")}<${name}, ${name}Input, ${name}Snake> = ` +
    `/* @__PURE__ */ ${module.runtime("defineSchema")}({\n${codec.join(",\n")}\n});`;
  const mappers = copied ? [readFunction(module), respellFunction(module)] : [];
  return module.file([schema, ...mappers, outlineFunction(module)].join("\n\n"));
}
