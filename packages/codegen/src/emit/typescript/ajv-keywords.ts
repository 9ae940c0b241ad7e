import { _, type CodeKeywordDefinition, type KeywordCxt } from "ajv";
import { _Code, type Code } from "ajv/dist/compile/codegen/code.js";
import { or } from "ajv/dist/compile/codegen/index.js";
import { checkDataType } from "ajv/dist/compile/validate/dataType.js";
import type { JsonType, Scalar } from "../../model/model.js";

/**
 * Stand-ins for those of Ajv's keywords whose code is large or slow. Its `$ref`, `oneOf` and
 * `discriminator` gather errors, and copy each type that they need into the file.
 */
export const KEYWORDS: CodeKeywordDefinition[] = [
  {
    // For `$ref`: the name of another type's function.
    keyword: "call",
    code: (cxt) => cxt.pass(_`${new _Code(cxt.schema)}(${cxt.data})`),
  },
  {
    // For a union: tries only the schema whose `selector` tags hold the value's.
    keyword: "byTag",
    type: "object",
    code(cxt) {
      const { key, tags } = cxt.parentSchema.selector as { key: string; tags: Scalar[][] };
      const tag = cxt.gen.const("tag", _`${cxt.data}[${key}]`);
      branch(cxt, tags, (values) => isOneOf(tag, values));
    },
  },
  {
    // For other choices: tries only the schema whose `selector` types hold the value's.
    keyword: "byType",
    code(cxt) {
      const types = cxt.parentSchema.selector as JsonType[][];
      branch(cxt, types, (each) => or(...each.map((type) => checkDataType(type, cxt.data, true))));
    },
  },
  {
    // For `required`: no schema accepts `undefined`, so presence needs no check of its own.
    keyword: "requiredProperties",
    type: "object",
    before: "properties",
    code(cxt) {
      for (const key of Object.keys(cxt.schema)) {
        const place = { keyword: cxt.keyword, schemaProp: key, dataProp: key };
        cxt.subschema(place, cxt.gen.name("valid"));
      }
    },
  },
  {
    // For `additionalProperties: false`, except that a key set to `undefined` is absent.
    keyword: "onlyKeys",
    type: "object",
    code(cxt) {
      cxt.gen.forIn("key", cxt.data, (key) => {
        const isAbsent = _`${cxt.data}[${key}] === undefined`;
        cxt.pass(cxt.schema.length > 0 ? or(isOneOf(key, cxt.schema), isAbsent) : isAbsent);
      });
    },
  },
  {
    // The same exception, for the values of a map.
    keyword: "unlessUndefined",
    code(cxt) {
      const { gen, data, keyword } = cxt;
      gen.if(_`${data} !== undefined`, () => cxt.subschema({ keyword }, gen.name("valid")));
    },
  },
];

function isOneOf(subject: Code, values: Scalar[]): Code {
  return or(...values.map((value) => _`${subject} === ${value}`));
}

function branch<Selector>(
  cxt: KeywordCxt,
  selectors: Selector[],
  condition: (selector: Selector) => Code,
): void {
  const { gen, keyword } = cxt;
  gen.if(false);
  selectors.forEach((selector, schemaProp) => {
    gen.elseIf(condition(selector));
    cxt.subschema({ keyword, schemaProp }, gen.name("valid"));
  });
  gen.else();
  cxt.error();
  gen.endIf();
}
