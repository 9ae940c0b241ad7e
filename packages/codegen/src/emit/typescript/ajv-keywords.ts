import { _, type Ajv, type CodeKeywordDefinition, str } from "ajv";
import { _Code, type Code, type Name } from "ajv/dist/compile/codegen/code.js";
import { not, or } from "ajv/dist/compile/codegen/index.js";
import { checkDataType } from "ajv/dist/compile/validate/dataType.js";
import { propertyInData } from "ajv/dist/vocabularies/code.js";
import type { JsonType, Scalar } from "../../model/model.js";
import { batches } from "./batches.js";
import { type CodecModule, RUNTIME } from "./codec-module.js";
import { literal } from "./syntax.js";

/** Above this, a `Set` is faster than comparing in turn, and far fewer levels of syntax. */
const MAX_COMPARED_VALUES = 12;

type KeywordTable = Pick<Ajv, "addKeyword" | "removeKeyword">;

export function replaceKeyword(ajv: KeywordTable, definition: CodeKeywordDefinition): void {
  ajv.removeKeyword(definition.keyword as string).addKeyword(definition);
}

/** The code that calls a generated function, or one of the runtime. */
export function call(name: string, values: Code): Code {
  return _`${new _Code(name)}(${values})`;
}

/** Makes an instance's code call generated functions and the runtime, and need no package. */
export function useGeneratedCode(ajv: KeywordTable): void {
  const keywords: CodeKeywordDefinition[] = [
    {
      // For `$ref`, which would copy every type that it reaches into the file.
      keyword: "call",
      error: {
        message: ({ parentSchema }) => `must be a valid ${parentSchema?.title ?? "value"}`,
        params: ({ schema }) => _`{causes: ${new _Code(schema)}.errors}`,
      },
      code: (cxt) => cxt.pass(call(cxt.schema, cxt.data)),
    },
    {
      keyword: "multipleOf",
      type: "number",
      error: { message: ({ schemaCode }) => str`must be a multiple of ${schemaCode}` },
      code: (cxt) => cxt.pass(call(`${RUNTIME}.isMultipleOf`, _`${cxt.data}, ${cxt.schema}`)),
    },
    {
      keyword: "uniqueItems",
      type: "array",
      error: { message: "must have no repeated items" },
      code(cxt) {
        if (cxt.schema) cxt.pass(call(`${RUNTIME}.hasNoDuplicates`, cxt.data));
      },
    },
  ];
  for (const definition of keywords) replaceKeyword(ajv, definition);
}

/** The function that says whether a value is in a long list, if the list is long. */
export function setTest(module: CodecModule, values: Scalar[]): string | undefined {
  if (values.length <= MAX_COMPARED_VALUES) return undefined;
  const list = literal(values);
  return `${module.helper("values", list, (name) => `const ${name} = /* @__PURE__ */ new Set(${list});`)}.has`;
}

/** Keywords for `is` alone, whose stock counterparts are slower or gather errors. */
export const PREDICATE_KEYWORDS: CodeKeywordDefinition[] = [
  {
    // Wraps a whole schema, so that Ajv spends no time on the wording of its errors.
    keyword: "withoutErrors",
    code(cxt) {
      cxt.subschema({ keyword: cxt.keyword, createErrors: false }, cxt.gen.name("valid"));
    },
  },
  {
    // For `format`. As `call`, but only once the value is known to be a string.
    keyword: "callOnString",
    type: "string",
    code: (cxt) => cxt.pass(call(cxt.schema, cxt.data)),
  },
  {
    // For `type`, except that a bigint is a number too.
    keyword: "hasType",
    code: (cxt) => cxt.pass(hasType(cxt.data, cxt.schema)),
  },
  {
    // For a choice: tries only the schema whose `jsonTypes` hold the value's.
    keyword: "byType",
    code(cxt) {
      const { gen, keyword, data } = cxt;
      gen.if(false);
      (cxt.parentSchema.jsonTypes as JsonType[][]).forEach((types, schemaProp) => {
        gen.elseIf(hasType(data, types));
        cxt.subschema({ keyword, schemaProp }, gen.name("valid"));
      });
      gen.else();
      cxt.error();
      gen.endIf();
    },
  },
  {
    // For a choice: a value of one of `bareTypes` is valid, and any other must fit the schema.
    keyword: "unlessBare",
    code(cxt) {
      const { gen, keyword, data, parentSchema } = cxt;
      const isBare = or(
        ...parentSchema.bareTypes.map((type: JsonType) => checkDataType(type, data, true)),
      );
      gen.if(not(isBare), () => cxt.subschema({ keyword }, gen.name("valid")));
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
    // For a `false` under `properties`, which is far slower to compile.
    keyword: "absentProperties",
    type: "object",
    code(cxt) {
      const { gen, data, it } = cxt;
      const isPresent = (key: string): Code =>
        propertyInData(gen, data, key, it.opts.ownProperties);
      for (const keys of batches(cxt.schema as string[]))
        cxt.fail(new _Code(keys.map(isPresent).join(" || ")));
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
          ...isAmong(key, parentSchema.declaredKeys ?? []),
          _`${data}[${key}] === undefined`,
        );
        gen.if(_`!(${isSkipped})`, () =>
          cxt.subschema({ keyword, dataProp: key }, gen.name("valid")),
        );
      });
    },
  },
];

function hasType(data: Name, types: JsonType[]): Code {
  const tests = types.map((type) => checkDataType(type, data, true));
  return or(...tests, ...(types.includes("number") ? [_`typeof ${data} == "bigint"`] : []));
}

/** `keys` is a list, or the name of a `setTest`. */
function isAmong(subject: Code, keys: string[] | string): Code[] {
  return Array.isArray(keys) ? keys.map((key) => _`${subject} === ${key}`) : [call(keys, subject)];
}
