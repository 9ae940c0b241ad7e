import type { CodecModule } from "./codec-module.js";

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

const STRING = /("(?:\\.|[^"\\])*")/;
const IS_INTEGER =
  /\(\(typeof (\w+) == "number"\) && \(!\(\1 % 1\) && !isNaN\(\1\)\)\) && \(isFinite\(\1\)\)/g;
const IS_NUMBER = /\(typeof (\w+) == "number"\) && \(isFinite\(\1\)\)/g;
const IS_OBJECT = /(\w+) && typeof \1 == "object" && !Array\.isArray\(\1\)/g;

/** Ajv's module as plain statements that use the runtime in place of Ajv's own helpers. */
export function withRuntimeImports(source: string, module: CodecModule): string {
  return source
    .replace(EXPORTS, "")
    .replace(REQUIRE, (_, helper) =>
      module.runtime(helper === "equal" ? "sameJson" : "textLength"),
    );
}

/**
 * Ajv cannot be told to make no error objects, and they are most of its code. The runtime words
 * the issues, so here each error becomes `return false`.
 */
export function toPredicate(source: string, name: string, module: CodecModule): string {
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
          : module.helper(
              "ajv",
              "constant",
              value,
              (shared) => `const ${shared} = ${mark}${value};`,
            ),
      );
      return "";
    })
    .replace(HEAD, () => `function ${name}(data: unknown): boolean {\n`)
    .replace(ERROR, "return false;")
    .replace(FOOT, "return true;")
    .replace(ERROR_COUNT, (_, assignment) => (assignment ? `${assignment}true;` : ""))
    // `% 1` is a slow library call for numbers as large as timestamps. The others save bytes.
    .replace(IS_INTEGER, "Number.isInteger($1)")
    .replace(IS_NUMBER, "Number.isFinite($1)")
    .replace(IS_OBJECT, (_, data) => `${module.runtime("isRecord")}(${data})`);

  return code
    .split(STRING)
    .map((part, index) => (index % 2 === 1 ? part : rewriteCode(part, constants, name)))
    .join("")
    .trim();
}

function rewriteCode(code: string, constants: Map<string, string>, name: string): string {
  const [leftover] = code.match(/(?<![.\w$])(vErrors|errors|require|schema\d+)\b/) ?? [];
  if (leftover) throw new Error(`Ajv's code for ${name} still uses "${leftover}"`);
  return code
    .replace(/(?<![.\w$])(pattern|func)\d+\b/g, (local) => constants.get(local) ?? local)
    .replace(/ \|\| isNaN\(\w+\)/g, "");
}
