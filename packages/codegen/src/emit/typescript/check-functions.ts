import type { SchemaObject } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { jsonSchemaOf, type Rendering, unionByTag } from "../../model/json-schema.js";
import type { Check, Definition, Model, NamedType, Spelling } from "../../model/model.js";
import { allTypes, checkedTypes, holdsRenamedKeys, referencedTypes } from "../../model/query.js";
import { renderCheck } from "../../model/render-check.js";
import { guardEvaluatedKeys } from "../../model/validate.js";
import { useGeneratedCode } from "./ajv-keywords.js";
import { withRuntimeImports } from "./ajv-predicate.js";
import type { CodecModule } from "./codec-module.js";
import { convert } from "./convert.js";

/**
 * The function that returns Ajv's errors if a parsed value fails a check. A check sees the source's
 * spelling, so that patterns, fixed values and nested keys mean what their author meant.
 */
export function checkFunction(module: CodecModule, check: Check, subject: Definition): string {
  return module.helper("ajv", "errorsOf", check, (name, home) => {
    const validate = compile(home, renderCheck(check, subject, asWritten(home, check.spelling)));
    const needsRenaming = check.spelling === "snake" && holdsRenamedKeys(subject);
    const value = needsRenaming ? convert(home, "rename", subject, "data", "true") : "data";
    const returned = `${home.runtime("AjvError")}[] | undefined`;
    return `function ${name}(data: unknown): ${returned} {\nreturn ${validate}(${value}) ? undefined : ${validate}.errors;\n}`;
  });
}

/** The types that checks refer to, however indirectly. Each needs a `matchesFunction`. */
export function typesInChecks(model: Model): Set<NamedType> {
  const found = new Set(allTypes(model).flatMap(({ definition }) => checkedTypes(definition)));
  for (const type of found) for (const next of referencedTypes(type.definition)) found.add(next);
  return found;
}

/** The type as plain JSON Schema judges it: in the source's spelling, with nothing filled. */
export function matchesFunction(module: CodecModule): string {
  const { name, definition, family } = module.type;
  const validate = compile(module, jsonSchemaOf(definition, asWritten(module, family.sourceCase)));
  const body = `const valid = ${validate}(data);\nmatches${name}.errors = ${validate}.errors;\nreturn valid;`;
  return `export function matches${name}(data: unknown): boolean {\n${body}\n}`;
}

function asWritten(module: CodecModule, spelling: Spelling): Rendering {
  const testOf = (type: NamedType): string =>
    type.family.external
      ? `((value) => ${module.runtime("accepts")}(${module.publicCodec(type)}, value))`
      : module.ajvExport(type, `matches${type.name}`);
  const rendering: Rendering = {
    spelling,
    ref: (type) => ({ call: testOf(type), title: type.name }),
    union: (union) => unionByTag(union, rendering),
  };
  return rendering;
}

/** Stock code from Ajv's 2020 class. It has side effects, so a pure function wraps it. */
function compile(module: CodecModule, schema: SchemaObject): string {
  const ajv = new Ajv2020({
    strict: false,
    strictNumbers: true,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    loopEnum: 20,
    code: { source: true, esm: true, lines: true },
  });
  useGeneratedCode(ajv, module);
  const validate = ajv.compile(schema);
  const code = withRuntimeImports(guardEvaluatedKeys(standalone.default(ajv, validate)), module);
  return module.helper(
    "ajv",
    "validate",
    schema,
    (name) =>
      `const ${name} = /* @__PURE__ */ (() => {\n${code}\nreturn ${validate.source?.validateName};\n})();`,
  );
}
