import { _, type Ajv, type AnySchema, type CodeKeywordDefinition } from "ajv";
import { _Code, type Code, type Name } from "ajv/dist/compile/codegen/code.js";
import { or } from "ajv/dist/compile/codegen/index.js";
import type { JSONType } from "ajv/dist/compile/rules.js";
import { checkDataType } from "ajv/dist/compile/validate/dataType.js";
import type { Json, JsonObject } from "../../model/model.js";
import { mapSubschemas } from "../../model/subschemas.js";
import { call, replaceKeyword } from "./ajv-keywords.js";
import { COMPARISONS, exactLiteral } from "./bigints.js";
import type { CodecModule } from "./codec-module.js";
import { literal, literalWith } from "./syntax.js";

const LISTED_VALUES = 20;

/** Replaces the keywords that look at a number, since to Ajv's own a bigint is of no JSON type. */
export function useExactKeywords(
  ajv: Pick<Ajv, "addKeyword" | "removeKeyword">,
  module: CodecModule,
): void {
  const { family } = module.type;
  // A number was rounded when it was read, so what it is compared with is rounded alike.
  const operand = (data: Name, value: Json): Code => {
    const [rounded, exact] = [literal(value), exactLiteral(value, family)];
    return new _Code(
      rounded === exact ? exact : `(typeof ${data} == "number" ? ${rounded} : ${exact})`,
    );
  };
  const shown = (value: Json): string =>
    literalWith((number) => String(family.exactIntegers.get(number) ?? number), value);
  const onNumbers = (
    keyword: string,
    relation: string,
    test: (data: Name, limit: Code) => Code,
  ): CodeKeywordDefinition => ({
    keyword,
    error: { message: ({ schema }) => `must be ${relation} ${shown(schema)}` },
    code(cxt) {
      const { data, schema } = cxt;
      cxt.pass(_`!(${hasType(data, "number")}) || ${test(data, operand(data, schema))}`);
    },
  });
  const keywords: CodeKeywordDefinition[] = [
    {
      keyword: "exactType",
      before: "const",
      error: { message: ({ schema }) => `must be ${schema}` },
      code: (cxt) => cxt.pass(or(...cxt.schema.map((type: JSONType) => hasType(cxt.data, type)))),
    },
    {
      keyword: "exactEnum",
      before: "const",
      error: {
        message: ({ schema }) =>
          `must be ${schema.slice(0, LISTED_VALUES).map(shown).join(" or ")}`,
      },
      code(cxt) {
        const isSame = call(module.runtime("sameJson"), _`${cxt.data}, each`);
        cxt.pass(_`${operand(cxt.data, cxt.schema)}.some((each) => ${isSame})`);
      },
    },
    ...COMPARISONS.map(([keyword, operator]) =>
      onNumbers(keyword, operator, (data, limit) => _`${data} ${new _Code(operator)} ${limit}`),
    ),
    onNumbers("multipleOf", "a multiple of", (data, factor) =>
      call(module.runtime("isMultipleOf"), _`${data}, ${factor}`),
    ),
  ];
  for (const definition of keywords) replaceKeyword(ajv, definition);
}

/** The schema with `exactType` and `exactEnum` wherever it names a number. */
export function withExactKeywords(schema: AnySchema): AnySchema {
  if (typeof schema === "boolean") return schema;
  const entries = Object.entries(
    mapSubschemas(schema as JsonObject, (inner) => withExactKeywords(inner) as Json),
  );
  return Object.fromEntries(
    entries.map(([keyword, value]) => {
      if (keyword === "type" && [value].flat().some(isNumeric))
        return ["exactType", [value].flat()];
      if (keyword === "enum" && holdsNumber(value)) return ["exactEnum", value];
      if (keyword === "const" && holdsNumber(value)) return ["exactEnum", [value]];
      return [keyword, value];
    }),
  );
}

function hasType(data: Name, type: JSONType): Code {
  const test = checkDataType(type, data, true);
  return isNumeric(type) ? or(test, _`typeof ${data} == "bigint"`) : test;
}

function isNumeric(type: Json): boolean {
  return type === "number" || type === "integer";
}

function holdsNumber(value: Json): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "number";
  return Object.values(value).some(holdsNumber);
}
