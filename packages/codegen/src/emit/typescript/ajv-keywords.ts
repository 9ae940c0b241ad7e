import { _, type CodeKeywordDefinition, type KeywordCxt } from "ajv";
import { _Code, type Code } from "ajv/dist/compile/codegen/code.js";
import { or } from "ajv/dist/compile/codegen/index.js";
import { checkDataTypes } from "ajv/dist/compile/validate/dataType.js";
import type { JsonType, Scalar } from "../../model/model.js";

/**
 * Ajv's own `$ref`, `oneOf` and `discriminator` gather errors, and copy each type that they need
 * into the file. These keywords call the other types' functions instead, and try only one option.
 */
export const KEYWORDS: CodeKeywordDefinition[] = [
  {
    keyword: "call",
    code: (cxt) => cxt.pass(_`${new _Code(cxt.schema)}(${cxt.data})`),
  },
  {
    keyword: "byTag",
    type: "object",
    code(cxt) {
      const { key, tags } = cxt.parentSchema.selector as { key: string; tags: Scalar[][] };
      const tag = cxt.gen.const("tag", _`${cxt.data}[${key}]`);
      branch(
        cxt,
        tags.map((values) => or(...values.map((value) => _`${tag} === ${value}`))),
      );
    },
  },
  {
    keyword: "byType",
    code(cxt) {
      const types = cxt.parentSchema.selector as JsonType[][];
      branch(
        cxt,
        types.map((each) => checkDataTypes(each, cxt.data, true)),
      );
    },
  },
  {
    keyword: "unlessUndefined",
    code(cxt) {
      const { gen, data, keyword } = cxt;
      gen.if(_`${data} !== undefined`, () => cxt.subschema({ keyword }, gen.name("valid")));
    },
  },
];

function branch(cxt: KeywordCxt, conditions: Code[]): void {
  const { gen, keyword } = cxt;
  gen.if(false);
  conditions.forEach((condition, schemaProp) => {
    gen.elseIf(condition);
    cxt.subschema({ keyword, schemaProp }, gen.name("valid"));
  });
  gen.else();
  cxt.error();
  gen.endIf();
}
