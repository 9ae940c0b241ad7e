import type { CodecModule } from "./codec-module.js";

const ERROR =
  /^const (err\d+) = .*;\nif\(vErrors === null\)\{\nvErrors = \[\1\];\n\}\nelse \{\nvErrors\.push\(\1\);\n\}\nerrors\+\+;$/gm;
const INTEGER =
  /\(\(typeof (\w+) == "number"\) && \(!\(\1 % 1\) && !isNaN\(\1\)\)\) && \(isFinite\(\1\)\)/g;

/**
 * Ajv cannot be told to make no error objects, and they are most of its code. The runtime words
 * the issues, so here each error becomes `return false`. Ajv escapes line breaks and quotes in
 * the schema's own text, which therefore never matches these patterns.
 */
export function toPredicate(source: string, module: CodecModule): string {
  const code = source
    .replace(/^("use strict";|export (const|default) .*|const schema\d+ = .*)\n/gm, "")
    .replace(
      /^function validate\d+\(data, .*\n(let vErrors = null;\nlet errors = 0;\n)?/m,
      `\nexport function ${module.codec("is")}(data: unknown): boolean {\n`,
    )
    .replace(ERROR, "return false;")
    .replace(/^validate\d+\.errors = .*;\nreturn (errors === 0|true);$/m, "return true;")
    // `% 1` is a slow library call for numbers as large as timestamps.
    .replace(INTEGER, "Number.isInteger($1)")
    .replace(
      /^(const func\d+ = )require\("ajv\/dist\/runtime\/ucs2length"\)\.default;$/m,
      (_, head) => {
        return `${head}${module.runtime("textLength")};`;
      },
    )
    .replace(/^(const pattern\d+ = )/gm, "$1/* @__PURE__ */ ");

  const withoutStrings = code.replace(/"(\\.|[^"\\])*"/g, "");
  const [leftover] = withoutStrings.match(/(?<![.\w])(vErrors|errors|require|schema\d+)\b/) ?? [];
  if (leftover) throw new Error(`Ajv's code for ${module.type.name} still uses "${leftover}"`);
  return code;
}
