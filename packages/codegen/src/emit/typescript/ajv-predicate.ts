import type { CodecModule } from "./codec-module.js";

const PREAMBLE = /^("use strict";|export (const|default) .*|const schema\d+ = .*)\n/gm;
const HEAD = /^function validate\d+\(data, .*\n(let vErrors = null;\nlet errors = 0;\n)?/m;
const ERROR =
  /^const (err\d+) = .*;\nif\(vErrors === null\)\{\nvErrors = \[\1\];\n\}\nelse \{\nvErrors\.push\(\1\);\n\}\nerrors\+\+;$/gm;
const FOOT = /^validate\d+\.errors = .*;\nreturn (errors === 0|true);$/m;

const IS_INTEGER =
  /\(\(typeof (\w+) == "number"\) && \(!\(\1 % 1\) && !isNaN\(\1\)\)\) && \(isFinite\(\1\)\)/g;
const IS_NUMBER = /\(typeof (\w+) == "number"\) && \(isFinite\(\1\)\)/g;
const IS_OBJECT = /(\w+) && typeof \1 == "object" && !Array\.isArray\(\1\)/g;
const BOUND = /^(if\(\w+ [<>]=? \S+) \|\| isNaN\(\w+\)/gm;
const LENGTH = /require\("ajv\/dist\/runtime\/ucs2length"\)\.default/;

/**
 * Ajv cannot be told to make no error objects, and they are most of its code. The runtime words
 * the issues, so here each error becomes `return false`. Ajv escapes line breaks and quotes in
 * the schema's own text, which therefore never matches these patterns.
 */
export function toPredicate(source: string, module: CodecModule): string {
  const code = source
    .replace(PREAMBLE, "")
    .replace(HEAD, `\nexport function ${module.codec("is")}(data: unknown): boolean {\n`)
    .replace(ERROR, "return false;")
    .replace(FOOT, "return true;")
    // `% 1` is a slow library call for numbers as large as timestamps. The rest only saves bytes.
    .replace(IS_INTEGER, "Number.isInteger($1)")
    .replace(IS_NUMBER, "Number.isFinite($1)")
    .replace(IS_OBJECT, (_, data) => `${module.runtime("isRecord")}(${data})`)
    .replace(BOUND, "$1")
    .replace(LENGTH, () => module.runtime("textLength"))
    .replace(/^const pattern\d+ = /gm, "$&/* @__PURE__ */ ");

  const withoutStrings = code.replace(/"(\\.|[^"\\])*"/g, "");
  const [leftover] = withoutStrings.match(/(?<![.\w$])(vErrors|errors|require|schema\d+)\b/) ?? [];
  if (leftover) throw new Error(`Ajv's code for ${module.type.name} still uses "${leftover}"`);
  return code;
}
