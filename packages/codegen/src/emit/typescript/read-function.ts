import { canonical } from "../../model/canonical.js";
import type { Field, ObjectShape } from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import { nullMeansAbsent } from "../../model/query.js";
import type { CodecModule } from "./codec-module.js";
import { switchOnKeys, switchOnTag } from "./dispatch.js";
import { access, keyOf, literal } from "./syntax.js";

/** Either spelling in; camelCase out, with defaults filled and Python's nulls gone. */
export function readFunction(module: CodecModule): string {
  const parameters = `source: unknown, unknownKeys: ${module.runtime("UnknownKeys")}`;
  return `export function ${module.codec("read")}(${parameters}): unknown {\n${body(module)}\n}`;
}

function body(module: CodecModule): string {
  const { definition } = module.type;
  if (definition.kind !== "object" && definition.kind !== "union") {
    return `return ${module.convert("read", definition, "source")};`;
  }
  const code =
    definition.kind === "object"
      ? objectBody(module, definition)
      : switchOnTag(definition, (type) => `${module.codec("read", type)}(source, unknownKeys)`);
  return `if (!${module.runtime("isRecord")}(source)) return source;\n${code}`;
}

function objectBody(module: CodecModule, { fields }: ObjectShape): string {
  const local = localNames(fields);
  const take = (field: Field): string => {
    const value = module.convert("read", field.shape, "source[key]");
    if (field.name === field.snakeName) return `${local(field)} = ${value};`;
    const agree = module.runtime(nullMeansAbsent(field) ? "agreeUnlessNull" : "agree");
    return `${local(field)} = ${agree}(${local(field)}, ${value});`;
  };
  const isGiven = (field: Field): string =>
    `${local(field)} ${nullMeansAbsent(field) ? "!= null" : "!== undefined"}`;
  const filled = (field: Field): string => {
    if (field.default === undefined) return local(field);
    const fallback = literal(canonical(field.shape, field.default, "camel"));
    return nullMeansAbsent(field)
      ? `${local(field)} ?? ${fallback}`
      : `${isGiven(field)} ? ${local(field)} : ${fallback}`;
  };

  const store = (field: Field): string =>
    field.name in Object.prototype
      ? `${module.runtime("setOwn")}(result, ${literal(field.name)}, ${local(field)});`
      : `${access("result", field.name)} = ${local(field)};`;

  const optional = fields.filter((field) => field.presence === "optional");
  const always = fields.filter((field) => field.presence !== "optional");
  const entries = always.map((field) => `${keyOf(field.name)}: ${filled(field)}`);
  return [
    ...fields.map((field) => `let ${local(field)}: unknown;`),
    "let others: string[] | undefined;",
    switchOnKeys(
      fields.map((field) => [field, take(field)]),
      "(others ??= []).push(key);",
    ),
    `const result: ${module.runtime("Fields")} = { ${entries.join(", ")} };`,
    ...optional.map((field) => `if (${isGiven(field)}) ${store(field)}`),
    `return others ? ${module.runtime("withUnknownKeys")}(result, source, others, unknownKeys) : result;`,
  ].join("\n");
}

/** The prefix keeps them apart from reserved words and imports; a number, from each other. */
function localNames(fields: Field[]): (field: Field) => string {
  const names = fields.map((field) => `given${pascalCase(field.name)}`);
  return (field) => {
    const index = fields.indexOf(field);
    const name = names[index] ?? "";
    return names.indexOf(name) === index ? name : `${name}_${index}`;
  };
}
