import { isByte, isDecimal, isDuration, isMultipleOf } from "@turnwire/validators/internal";
import type { ErrorObject, SchemaObject, SchemaValidateFunction, ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { memoize } from "./graph.js";
import { jsonSchemaOf, type Rendering, unionByTag } from "./json-schema.js";
import type { Definition, Json, NamedType, Spelling } from "./model.js";
import { acceptedKeys, keyIn, referencedTypes, spellings } from "./query.js";

/** Ajv's first error for a value that is written in the given spelling, and in no other. */
export function firstError(
  definition: Definition,
  value: Json,
  spelling: Spelling,
): ErrorObject | undefined {
  const validate = validators[spelling](definition);
  return validate(value) ? undefined : validate.errors?.[0];
}

/** After a failed `anyOf`, Ajv 8.20's code for `patternProperties` writes to an unset variable. */
export function guardEvaluatedKeys(code: string): string {
  return code.replace(/^(props\d+)([.[].* = true;)$/gm, "if($1 !== true) ($1 ||= {})$2");
}

/** Stands for `$ref`, which would compile every type that a value could reach, recursively. */
const validateNamedType: SchemaValidateFunction = (judge, value, _parent, context) => {
  const error = judge(value);
  const instancePath = `${context?.instancePath}${error?.instancePath}`;
  validateNamedType.errors = error && [{ ...error, instancePath }];
  return !error;
};

const ajv = new Ajv2020({
  keywords: [{ keyword: "namedType", validate: validateNamedType }],
  // Flat code. Otherwise each key nests the code one level deeper, and wide objects overflow.
  allErrors: true,
  strict: false,
  strictNumbers: true,
  meta: false,
  validateSchema: false,
  ownProperties: true,
  logger: false,
  code: { optimize: false, lines: true, process: guardEvaluatedKeys },
});
addFormats
  .default(ajv)
  .addFormat("byte", isByte)
  .addFormat("decimal", isDecimal)
  .addFormat("duration", isDuration);
// Ajv divides doubles, and so would refuse 19.99 as a multiple of 0.01.
ajv.removeKeyword("multipleOf").addKeyword({
  keyword: "multipleOf",
  type: "number",
  validate: (factor: number, value: number) => isMultipleOf(value, factor),
  error: { message: ({ schema }) => `must be multiple of ${schema}` },
});

const validators = { camel: compiler("camel"), snake: compiler("snake") };

function compiler(spelling: Spelling): (definition: Definition) => ValidateFunction {
  // Remembering the last value keeps a diamond of choices from taking exponential time.
  const judgeOf = memoize(({ definition, family }: NamedType) => {
    // A user's default may hold one of Turnwire's types in either of its spellings.
    const judge = (value: Json): ErrorObject | undefined => {
      const error = firstError(definition, value, spelling);
      return error &&
        family.external &&
        spelling === "snake" &&
        !firstError(definition, value, "camel")
        ? undefined
        : error;
    };
    let last: { value: Json; error: ErrorObject | undefined } | undefined;
    return (value: Json) => {
      if (last?.value !== value) last = { value, error: judge(value) };
      return last.error;
    };
  });
  const ref = (type: NamedType): SchemaObject => ({ namedType: judgeOf(type) });
  const rendering: Rendering = {
    spelling,
    ref,
    union: (union) => unionByTag(union, rendering),
    refine(definition, schema) {
      if (definition.kind === "string" && definition.dialect)
        return { ...schema, format: undefined };
      if (definition.kind !== "object") return schema;
      const others = definition.fields.flatMap((field) =>
        acceptedKeys(field).filter((key) => key !== keyIn(spelling, field)),
      );
      const keys = [...others, ...definition.removed.flatMap(spellings)];
      const refused = Object.fromEntries(keys.map((key) => [key, false]));
      return { ...schema, properties: { ...schema.properties, ...refused } };
    },
  };
  // Most defaults have one of a few shapes, which refer to no type.
  const byText = new Map<string, ValidateFunction>();
  return memoize((definition: Definition) => {
    const schema = jsonSchemaOf(definition, rendering);
    if (referencedTypes(definition).length > 0) return ajv.compile(schema);
    const text = JSON.stringify(schema);
    const validate = byText.get(text) ?? ajv.compile(schema);
    byText.set(text, validate);
    return validate;
  });
}
