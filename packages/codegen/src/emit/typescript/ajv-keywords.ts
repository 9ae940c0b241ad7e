import { _, type Ajv, type CodeKeywordDefinition, str } from "ajv";
import { _Code, type Code } from "ajv/dist/compile/codegen/code.js";
import { or } from "ajv/dist/compile/codegen/index.js";
import { checkDataType } from "ajv/dist/compile/validate/dataType.js";
import { formatExpression, isCheckedFormat } from "../../model/formats.js";
import type { JsonType, Scalar } from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import type { CodecModule } from "./codec-module.js";
import { literal } from "./syntax.js";

/** Above this, a `Set` is faster than comparing in turn, and far fewer levels of syntax. */
const MAX_COMPARED_VALUES = 12;

/** Makes an instance's code call generated functions and the runtime, and need no package. */
export function useGeneratedCode(
  ajv: Pick<Ajv, "addKeyword" | "removeKeyword">,
  module: CodecModule,
): void {
  const keywords: CodeKeywordDefinition[] = [
    {
      // For `$ref`, which would copy every type that it reaches into the file.
      keyword: "call",
      error: {
        message: ({ parentSchema }) => `must be a valid ${parentSchema?.title ?? "value"}`,
        params: ({ schema }) => _`{causes: ${new _Code(schema)}.errors}`,
      },
      code: (cxt) => cxt.pass(_`${new _Code(cxt.schema)}(${cxt.data})`),
    },
    {
      keyword: "format",
      type: "string",
      error: { message: ({ schemaCode }) => str`must be in the format ${schemaCode}` },
      code(cxt) {
        if (isCheckedFormat(cxt.schema))
          cxt.pass(_`${new _Code(formatTest(module, cxt.schema))}(${cxt.data})`);
      },
    },
    {
      keyword: "uniqueItems",
      type: "array",
      error: { message: "must have no repeated items" },
      code(cxt) {
        if (cxt.schema) cxt.pass(_`${new _Code(module.runtime("hasNoDuplicates"))}(${cxt.data})`);
      },
    },
  ];
  for (const definition of keywords)
    ajv.removeKeyword(definition.keyword as string).addKeyword(definition);
}

/** The function that checks a format. */
export function formatTest(module: CodecModule, format: string): string {
  const expression = formatExpression(format);
  if (!expression) return module.runtime(`is${pascalCase(format)}`);
  return module.helper(
    "ajv",
    "format",
    format,
    (name) => `function ${name}(text: string): boolean {\nreturn ${expression}.test(text);\n}`,
  );
}

/** The function that says whether a value is in a long list, if the list is long. */
export function setTest(module: CodecModule, values: Scalar[]): string | undefined {
  if (values.length <= MAX_COMPARED_VALUES) return undefined;
  const list = literal(values);
  return `${module.helper("ajv", "values", list, (name) => `const ${name} = /* @__PURE__ */ new Set(${list});`)}.has`;
}

/** Keywords for `is` alone, whose stock counterparts are slower or gather errors. */
export function predicateKeywords(module: CodecModule): CodeKeywordDefinition[] {
  return [
    {
      // For a choice: tries only the schema whose `jsonTypes` hold the value's.
      keyword: "byType",
      code(cxt) {
        const { gen, keyword, data } = cxt;
        gen.if(false);
        (cxt.parentSchema.jsonTypes as JsonType[][]).forEach((types, schemaProp) => {
          gen.elseIf(or(...types.map((type) => checkDataType(type, data, true))));
          cxt.subschema({ keyword, schemaProp }, gen.name("valid"));
        });
        gen.else();
        cxt.error();
        gen.endIf();
      },
    },
    {
      // For `required`: no schema accepts `undefined`, so presence needs no check of its own.
      keyword: "requiredProperties",
      type: "object",
      before: "properties",
      code(cxt) {
        for (const key of Object.keys(cxt.schema)) {
          cxt.subschema(
            { keyword: cxt.keyword, schemaProp: key, dataProp: key },
            cxt.gen.name("valid"),
          );
        }
      },
    },
    {
      // For `additionalProperties`, except that a key set to `undefined` is absent.
      keyword: "otherProperties",
      type: "object",
      code(cxt) {
        const { gen, data, keyword, parentSchema } = cxt;
        gen.forIn("key", data, (key) => {
          const isSkipped = or(
            ...isAmong(module, key, parentSchema.declaredKeys ?? []),
            _`${data}[${key}] === undefined`,
          );
          gen.if(_`!(${isSkipped})`, () =>
            cxt.subschema({ keyword, dataProp: key }, gen.name("valid")),
          );
        });
      },
    },
  ];
}

function isAmong(module: CodecModule, subject: Code, values: string[]): Code[] {
  const has = setTest(module, values);
  return has
    ? [_`${new _Code(has)}(${subject})`]
    : values.map((value) => _`${subject} === ${value}`);
}
