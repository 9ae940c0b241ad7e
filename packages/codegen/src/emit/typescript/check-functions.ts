import type { AnySchema } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { jsonSchemaOf, type Rendering, unionByTag } from "../../model/json-schema.js";
import type { Check, Definition, Family, NamedType, Spelling } from "../../model/model.js";
import { checkedTypes, holdsRenamedKeys, referencedTypes } from "../../model/query.js";
import { renderCheck } from "../../model/render-check.js";
import { refuseRemovedKeys } from "../json-schema.js";
import { replaceKeyword, useGeneratedCode } from "./ajv-keywords.js";
import { withRuntimeImports } from "./ajv-predicate.js";
import type { CodecModule } from "./codec-module.js";
import { convert } from "./convert.js";
import { useExactKeywords, withExactKeywords } from "./exact-keywords.js";
import { formatKeyword } from "./formats.js";
import { useUnevaluatedKeywords } from "./unevaluated.js";

/**
 * The function that returns Ajv's errors if a parsed value fails a check. A check sees the source's
 * spelling, so that patterns, fixed values and nested keys mean what their author meant.
 */
export function checkFunction(module: CodecModule, check: Check, subject: Definition): string {
  return module.helper("errorsOf", check, (name) => {
    const validate = compile(
      module,
      renderCheck(check, subject, asWritten(module, check.spelling)),
    );
    const needsRenaming = check.spelling === "snake" && holdsRenamedKeys(subject);
    const value = needsRenaming ? convert(module, "rename", subject, "data", "true") : "data";
    const returned = `${module.runtime("AjvError")}[] | undefined`;
    return `function ${name}(data: unknown): ${returned} {\nreturn ${validate}(${value}) ? undefined : ${validate}.errors;\n}`;
  });
}

/** Whether only its own family's checks refer to a type, or another's too. */
export type CheckUse = "local" | "exported";

/** The types that checks refer to, however indirectly. Each needs a `matchesFunction`. */
export function typesInChecks(families: Family[]): Map<NamedType, CheckUse> {
  const found = new Map<NamedType, CheckUse>();
  const add = (user: NamedType, types: NamedType[]): void => {
    for (const type of types)
      found.set(type, type.family === user.family ? (found.get(type) ?? "local") : "exported");
  };
  for (const type of families.flatMap(({ types }) => types))
    add(type, checkedTypes(type.definition));
  for (const type of found.keys()) add(type, referencedTypes(type.definition));
  return found;
}

/** The type as plain JSON Schema judges it: in the source's spelling, with nothing filled. */
export function matchesFunction(module: CodecModule, use: CheckUse): string {
  const { name, definition, family } = module.type;
  const validate = compile(module, jsonSchemaOf(definition, asWritten(module, family.sourceCase)));
  const body = `const valid = ${validate}(data);\nmatches${name}.errors = ${validate}.errors;\nreturn valid;`;
  return `${use === "exported" ? "export " : ""}function matches${name}(data: unknown): boolean {\n${body}\n}`;
}

function asWritten(module: CodecModule, spelling: Spelling): Rendering {
  const testOf = (type: NamedType): string => {
    const { family, name } = type;
    if (family.external) {
      // Turnwire's own types hold every integer as a number.
      const value = `${module.runtime("withoutBigints")}(value)`;
      return `((value) => ${module.runtime("accepts")}(${module.publicCodec(type)}, ${value}))`;
    }
    return `${family === module.type.family ? "" : `${module.file.family(family)}.`}matches${name}`;
  };
  const rendering: Rendering = {
    spelling,
    ref: (type) => ({ call: testOf(type), title: type.name }),
    union: (union) => unionByTag(union, rendering),
    refine: refuseRemovedKeys,
  };
  return rendering;
}

/** Stock code from Ajv's 2020 class. It has side effects, so a pure function wraps it. */
function compile(module: CodecModule, schema: AnySchema): string {
  const ajv = new Ajv2020({
    strict: false,
    strictNumbers: true,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    loopEnum: 20,
    code: { source: true, esm: true, lines: true },
  });
  useGeneratedCode(ajv);
  useExactKeywords(ajv, module);
  replaceKeyword(ajv, formatKeyword(module));
  useUnevaluatedKeywords(ajv, module, (condition) => compile(module, condition));
  const validate = ajv.compile(withExactKeywords(schema));
  const code = withRuntimeImports(standalone.default(ajv, validate), module);
  return module.helper(
    "validate",
    schema,
    (name) =>
      `const ${name} = /* @__PURE__ */ (() => {\n${code}\nreturn ${validate.source?.validateName};\n})();`,
  );
}
