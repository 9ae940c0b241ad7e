import type { Family } from "../../model/model.js";
import { reachesRecursion } from "../../model/query.js";
import { withinStackLimit } from "../../read/schema-error.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import { type CheckUse, matchesFunction, typesInChecks } from "./check-functions.js";
import { CodecModule, isCopied } from "./codec-module.js";
import { type Conversion, convert, unionBody } from "./convert.js";
import { descriptor } from "./describe-function.js";
import { isFunction } from "./is-function.js";
import { derivedName, Module } from "./module.js";
import { readObjectBody } from "./read-function.js";
import { renameObjectBody } from "./rename-function.js";
import { docComment } from "./syntax.js";

/** Where the generated validators find what they import. */
export interface ImportPaths {
  runtime: string;
  types(family: Family): string;
}

/** A family is one file, in which each declaration is free of side effects for bundlers to drop. */
export function emitValidators(paths: ImportPaths): Emitter {
  return ({ families }) => {
    const checked = typesInChecks(families);
    const familyFile = (family: Family): Promise<EmittedFile> => {
      const file = new Module(family, "validators");
      const sections = family.types.map((type) =>
        withinStackLimit(type, () =>
          typeSection(new CodecModule(type, file, paths.runtime), paths, checked.get(type)),
        ),
      );
      return file.file("index.ts", sections, ["@ts-nocheck: Ajv writes JavaScript"]);
    };
    return Promise.all(families.map(familyFile));
  };
}

function typeSection(module: CodecModule, paths: ImportPaths, use: CheckUse | undefined): string {
  const { definition } = module.type;
  const code = [
    schemaConstant(module, paths),
    ...(isCopied(definition) ? [readFunction(module), renameFunction(module)] : []),
    isFunction(module, module.codec("is"), definition),
    `function ${module.codec("describe")}(): ${module.runtime("Descriptor")} {\nreturn ${descriptor(module, definition)};\n}`,
    ...(use ? [matchesFunction(module, use)] : []),
  ];
  return [...code, ...module.helpers].join("\n\n");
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
  const types = module.file.namespace("types", paths.types(type.family), true);
  const variants = ["", "Input", "Snake"].map((suffix) => `${types}.${derivedName(type, suffix)}`);
  return (
    `${docComment(type.description)}export const ${type.name}Schema: ${module.runtime("Schema")}<${variants.join(", ")}> = ` +
    `/* @__PURE__ */ ${module.runtime("defineSchema")}({\n${codec.join(",\n")}\n});`
  );
}

function readFunction(module: CodecModule): string {
  const parameters = `source: unknown, unknownKeys: ${module.runtime("UnknownKeys")}`;
  return `function ${module.codec("read")}(${parameters}): unknown {\n${body(module, "read")}\n}`;
}

function renameFunction(module: CodecModule): string {
  return `function ${module.codec("rename")}(source: unknown, snake: boolean): unknown {\n${body(module, "rename")}\n}`;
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
