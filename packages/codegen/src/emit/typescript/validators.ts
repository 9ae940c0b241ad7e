import type { Family, NamedType } from "../../model/model.js";
import { reachesRecursion } from "../../model/query.js";
import { withinStackLimit } from "../../read/schema-error.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import { type CheckUse, matchesFunction, typesInChecks } from "./check-functions.js";
import { CodecModule, isCopied } from "./codec-module.js";
import { type Conversion, convert, OPTION, unionBody } from "./convert.js";
import { descriptor } from "./describe-function.js";
import { isFunction } from "./is-function.js";
import { derivedName, Module } from "./module.js";
import { originalOf } from "./originals.js";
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
      // A constant must be declared before another is set to it.
      const isCopy = (type: NamedType): number => Number(originalOf(type) !== type);
      const types = family.types.toSorted((a, b) => isCopy(a) - isCopy(b));
      const sections = types.map((type) =>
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
  const { type } = module;
  const original = originalOf(type);
  const types = module.file.namespace("types", paths.types(type.family), true);
  const variants = ["", "Input", "Snake"].map((suffix) => `${types}.${derivedName(type, suffix)}`);
  const constant = `${docComment(type.description)}export const ${type.name}Schema: ${module.runtime("Schema")}<${variants.join(", ")}>`;
  const code = [
    `${constant} = ${original === type ? newSchema(module) : `${original.name}Schema`};`,
    ...(original === type ? codecFunctions(module) : []),
    ...(use ? [matchesFunction(module, use)] : []),
  ];
  return [...code, ...module.helpers].join("\n\n");
}

function newSchema(module: CodecModule): string {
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
  return `/* @__PURE__ */ ${module.runtime("defineSchema")}({\n${codec.join(",\n")}\n})`;
}

function codecFunctions(module: CodecModule): string[] {
  const { definition } = module.type;
  const conversion = (verb: Conversion, optionType: string): string =>
    `function ${module.codec(verb)}(source: unknown, ${OPTION[verb]}: ${optionType}): unknown {\n${body(module, verb)}\n}`;
  return [
    ...(isCopied(definition)
      ? [conversion("read", module.runtime("UnknownKeys")), conversion("rename", "boolean")]
      : []),
    isFunction(module, module.codec("is"), definition),
    `function ${module.codec("describe")}(): ${module.runtime("Descriptor")} {\nreturn ${descriptor(module, definition)};\n}`,
  ];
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
