import { Ajv, type SchemaObject } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { memoize } from "../../model/graph.js";
import { PREDICATE_KEYWORDS, useGeneratedCode } from "./ajv-keywords.js";
import type { CodecModule } from "./codec-module.js";
import type { Module } from "./module.js";

// Ajv's version is pinned, and it escapes line breaks and quotes in the schema's own text. So these
// patterns, which each span a line start or a quote, match only Ajv's code.
const EXPORTS = /^("use strict";|export (const|default) .*)\n/gm;
const REQUIRE = /require\("ajv\/dist\/runtime\/(ucs2length|equal)"\)\.default/g;
const SCHEMA = /^const schema\d+ = .*\n/gm;
const HEAD = /^function validate\d+\(data, .*\n(let vErrors = null;\nlet errors = 0;\n)?/m;
const ERROR =
  /^const (err\d+) = .*;\nif\(vErrors === null\)\{\nvErrors = \[\1\];\n\}\nelse \{\nvErrors\.push\(\1\);\n\}\nerrors\+\+;$/gm;
const FOOT = /^validate\d+\.errors = .*;\nreturn (errors === 0|true);$/m;
const ERROR_COUNT = /^const _errs\d+ = errors;$|^((?:var )?valid\d+ = )_errs\d+ === errors;$/gm;
const LONE_RETURN = /\{\nreturn false;\n\}/g;

const STRING = /("(?:\\.|[^"\\])*")/;

/** An instance takes longer to make than most schemas take to compile, so a file shares one. */
const compilerFor = memoize((_file: Module) => {
  const ajv = new Ajv({
    keywords: PREDICATE_KEYWORDS,
    // Flat code, in which `toPredicate` turns each error into a return.
    allErrors: true,
    strict: false,
    strictNumbers: true,
    meta: false,
    validateSchema: false,
    loopEnum: Number.POSITIVE_INFINITY,
    // The code is only printed, so the engine need not parse it.
    code: { source: true, esm: true, lines: true, process: () => "return () => true;" },
  });
  useGeneratedCode(ajv);
  return { ajv, sources: new Map<string, string>() };
});

/** Ajv's code for a schema, as a function that only gives the verdict. */
export function compilePredicate(
  module: CodecModule,
  name: string,
  schema: SchemaObject,
  ownProperties: boolean,
): string {
  const { ajv, sources } = compilerFor(module.file);
  ajv.opts.ownProperties = ownProperties;
  // A large document has many types that are alike in all but their names.
  const key = JSON.stringify(schema);
  const source =
    sources.get(key) ?? standalone.default(ajv, ajv.compile({ withoutErrors: schema }));
  sources.set(key, source);
  return toPredicate(source, name, module);
}

/** Ajv's module as plain statements that use the runtime in place of Ajv's own helpers. */
export function withRuntimeImports(source: string, module: CodecModule): string {
  return source
    .replace(EXPORTS, "")
    .replace(REQUIRE, (_, helper) =>
      module.runtime(helper === "equal" ? "sameJson" : "textLength"),
    );
}

/**
 * Ajv always gathers errors, and that is most of its code. The runtime words
 * the issues, so here each error becomes `return false`.
 */
function toPredicate(source: string, name: string, module: CodecModule): string {
  const constants = new Map<string, string>();
  const code = withRuntimeImports(source, module)
    .replace(SCHEMA, "")
    // Several functions share the file, so their constants move out under names of their own.
    .replace(/^const ((?:pattern|func)\d+) = (.*);\n/gm, (_, local, value) => {
      const mark = value.startsWith("new ") ? "/* @__PURE__ */ " : "";
      const isImport = value.startsWith("runtime.");
      constants.set(
        local,
        isImport
          ? value
          : module.helper("constant", value, (shared) => `const ${shared} = ${mark}${value};`),
      );
      return "";
    })
    .replace(HEAD, () => `function ${name}(data: unknown): boolean {\n`)
    .replace(ERROR, "return false;")
    .replace(FOOT, "return true;")
    .replace(ERROR_COUNT, (_, assignment) => (assignment ? `${assignment}true;` : ""))
    .replace(LONE_RETURN, "return false;");

  return code
    .split(STRING)
    .map((part, index) => (index % 2 === 1 ? part : rewriteCode(part, constants, name)))
    .join("")
    .trim();
}

function rewriteCode(code: string, constants: Map<string, string>, name: string): string {
  const [leftover] = code.match(/(?<![.\w$])(vErrors|errors|require|schema\d+)\b/) ?? [];
  if (leftover) throw new Error(`Ajv's code for ${name} still uses "${leftover}"`);
  return code.replace(/(?<![.\w$])(pattern|func)\d+\b/g, (local) => constants.get(local) ?? local);
}
