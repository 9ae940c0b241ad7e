import type { Family, NamedType } from "../../model/model.js";
import { reachesRecursion } from "../../model/query.js";
import { withinStackLimit } from "../../read/schema-error.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import { matchesFunction, typesInChecks } from "./check-functions.js";
import { CodecFiles, type CodecModule, isCopied } from "./codec-module.js";
import { type Conversion, convert, unionBody } from "./convert.js";
import { descriptor } from "./describe-function.js";
import { isFunction } from "./is-function.js";
import { derivedName, indexFile } from "./module.js";
import { readObjectBody } from "./read-function.js";
import { dependsOnDirection, renameObjectBody } from "./rename-function.js";
import { docComment } from "./syntax.js";

/** Where the generated validators find what they import. */
export interface ImportPaths {
  runtime: string;
  types(family: Family): string;
}

export function emitValidators(paths: ImportPaths): Emitter {
  return (model) => {
    const inChecks = typesInChecks(model);
    return Promise.all(
      model.families.flatMap((family) => [
        indexFile(family, (type) => `{ ${type.name}Schema }`),
        ...family.types.flatMap((type) =>
          withinStackLimit(type, () => codecFiles(type, paths, inChecks.has(type))),
        ),
      ]),
    );
  };
}

function codecFiles(
  type: NamedType,
  paths: ImportPaths,
  isInCheck: boolean,
): Promise<EmittedFile>[] {
  const { main, ajv } = new CodecFiles(type, paths.runtime);
  const { definition } = type;
  const mainCode = [
    schemaConstant(main, paths),
    ...(isCopied(definition) ? [readFunction(main), renameFunction(main)] : []),
    `export function ${main.codec("describe")}(): ${main.runtime("Descriptor")} {\nreturn ${descriptor(main, definition)};\n}`,
  ];
  const ajvCode = [
    `export ${isFunction(ajv, ajv.codec("is"), definition)}`,
    ...(isInCheck ? [matchesFunction(ajv)] : []),
  ];
  return [
    main.file([...mainCode, ...main.helpers].join("\n\n")),
    ajv.file([...ajvCode, ...ajv.helpers].join("\n\n"), ["@ts-nocheck: Ajv writes JavaScript"]),
  ];
}

function schemaConstant(module: CodecModule, paths: ImportPaths): string {
  const { type } = module;
  const converter = (verb: Conversion): string =>
    isCopied(type.definition) ? module.codec(verb) : module.runtime("unchanged");
  const codec = [
    `is: ${module.codec("is")}`,
    `read: ${converter("read")}`,
    `rename: ${converter("rename")}`,
    `describe: ${module.codec("describe")}`,
    ...(reachesRecursion(type) ? [`guard: ${module.runtime("depthIssue")}`] : []),
  ];
  const types = module.namespace("types", paths.types(type.family), true);
  const variants = ["", "Input", "Snake"].map((suffix) => `${types}.${derivedName(type, suffix)}`);
  return (
    `${docComment(type.description)}export const ${type.name}Schema: ${module.runtime("Schema")}<${variants.join(", ")}> = ` +
    `/* @__PURE__ */ ${module.runtime("defineSchema")}({\n${codec.join(",\n")}\n});`
  );
}

function readFunction(module: CodecModule): string {
  const parameters = `source: unknown, unknownKeys: ${module.runtime("UnknownKeys")}`;
  return `export function ${module.codec("read")}(${parameters}): unknown {\n${body(module, "read")}\n}`;
}

function renameFunction(module: CodecModule): string {
  const { definition } = module.type;
  const direction =
    definition.kind !== "object" || dependsOnDirection(definition) ? "snake" : "_snake";
  return `export function ${module.codec("rename")}(source: unknown, ${direction}: boolean): unknown {\n${body(module, "rename")}\n}`;
}

function body(module: CodecModule, verb: Conversion): string {
  const { definition } = module.type;
  if (definition.kind !== "object" && definition.kind !== "union") {
    return `return ${convert(module, verb, definition, "source")};`;
  }
  const objectBody = verb === "read" ? readObjectBody : renameObjectBody;
  const code =
    definition.kind === "object"
      ? objectBody(module, definition)
      : unionBody(module, verb, definition);
  return `if (!${module.runtime("isRecord")}(source)) return source;\n${code}`;
}
