import { _, type Ajv, type AnySchema, type AnySchemaObject, type KeywordCxt } from "ajv";
import { Type } from "ajv/dist/compile/util.js";
import { call, replaceKeyword } from "./ajv-keywords.js";
import type { CodecModule } from "./codec-module.js";
import { literal, regExp } from "./syntax.js";

type Compile = (schema: AnySchema) => string;

/**
 * Replaces `unevaluatedProperties` and `unevaluatedItems`. Ajv's own miss what `contains` and a
 * lone `if` evaluate, and count what a failed branch does. These ask each branch again.
 */
export function useUnevaluatedKeywords(
  ajv: Pick<Ajv, "addKeyword" | "removeKeyword" | "opts">,
  module: CodecModule,
  compile: Compile,
): void {
  ajv.opts.unevaluated = false;
  for (const type of ["object", "array"] as const) {
    const keyword = KEYWORDS[type];
    replaceKeyword(ajv, {
      keyword,
      type,
      error: {
        message: `must have no other ${type === "object" ? "keys" : "items"}`,
        params: ({ params }) => _`{unevaluatedProperty: ${params.key}}`,
      },
      code: (cxt) =>
        checkEach(cxt, new Evaluation(module, compile, type).unevaluatedKeys(cxt.parentSchema)),
    });
  }
}

const KEYWORDS = { object: "unevaluatedProperties", array: "unevaluatedItems" };

function checkEach(cxt: KeywordCxt, unevaluatedKeys: string): void {
  const { gen, data, keyword } = cxt;
  const valid = gen.var("valid", true);
  gen.forOf("key", call(unevaluatedKeys, data), (key) => {
    if (cxt.schema === false) {
      cxt.error(false, { key });
      gen.assign(valid, false);
    } else {
      const dataPropType = keyword === KEYWORDS.array ? Type.Num : Type.Str;
      cxt.subschema({ keyword, dataProp: key, dataPropType }, valid);
    }
    gen.if(_`!${valid}`, () => gen.break());
  });
  cxt.ok(valid);
}

/** Writes the test of whether a schema that `data` fits evaluates its `key`, or that index. */
class Evaluation {
  /** These do not depend on the key, so each is asked once. */
  private readonly conditions: string[] = [];

  constructor(
    private readonly module: CodecModule,
    private readonly compile: Compile,
    private readonly type: keyof typeof KEYWORDS,
  ) {}

  /** The function that lists the keys that the schema's other keywords leave unevaluated. */
  unevaluatedKeys(schema: AnySchemaObject): string {
    return this.module.helper("unevaluated", {}, (name) => {
      const tests = this.tests({ ...schema, [KEYWORDS[this.type]]: undefined });
      const constants = this.conditions.map((code, index) => `const applies${index} = ${code};\n`);
      const keys = this.type === "object" ? "Object.keys(data)" : "[...data.keys()]";
      const filter = tests.length > 0 ? `.filter((key) => !(${tests.join(" || ")}))` : "";
      return `function ${name}(data) {\n${constants.join("")}return ${keys}${filter};\n}`;
    });
  }

  /** The key is evaluated if any of these holds. */
  private tests(schema: AnySchema | undefined): string[] {
    if (typeof schema !== "object") return [];
    const rest = this.type === "object" ? schema.additionalProperties : schema.items;
    if ((rest ?? schema[KEYWORDS[this.type]]) !== undefined) return ["true"];
    const { allOf = [], anyOf = [], oneOf = [], dependentSchemas = {} } = schema;
    const fits = (branch: AnySchema) => (): string => `${this.compile(branch)}(data)`;
    return [
      ...(this.type === "object" ? this.keyTests(schema) : this.itemTests(schema)),
      ...allOf.flatMap((part: AnySchema) => this.tests(part)),
      ...[...anyOf, ...oneOf].flatMap((branch) => this.when(fits(branch), branch)),
      ...(schema.if === undefined
        ? []
        : [
            ...this.when(fits(schema.if), schema.if, schema.then),
            ...this.when(() => `!${fits(schema.if)()}`, schema.else),
          ]),
      ...Object.entries<AnySchema>(dependentSchemas).flatMap(([key, dependent]) =>
        this.when(() => `Object.hasOwn(data, ${literal(key)})`, dependent),
      ),
    ];
  }

  private keyTests({ properties, patternProperties = {} }: AnySchemaObject): string[] {
    const constant = (value: string): string =>
      this.module.helper("constant", value, (name) => `const ${name} = ${value};`);
    const keys = properties && `/* @__PURE__ */ new Set(${literal(Object.keys(properties))})`;
    return [
      ...(keys ? [`${constant(keys)}.has(key)`] : []),
      ...Object.keys(patternProperties).map((pattern) => `${constant(regExp(pattern))}.test(key)`),
    ];
  }

  private itemTests({ prefixItems, contains }: AnySchemaObject): string[] {
    return [
      ...(prefixItems ? [`key < ${prefixItems.length}`] : []),
      ...(contains === undefined ? [] : [`${this.compile(contains)}(data[key])`]),
    ];
  }

  private when(condition: () => string, ...schemas: (AnySchema | undefined)[]): string[] {
    const tests = schemas.flatMap((schema) => this.tests(schema));
    if (tests.length === 0) return [];
    return [`(applies${this.conditions.push(condition()) - 1} && (${tests.join(" || ")}))`];
  }
}
