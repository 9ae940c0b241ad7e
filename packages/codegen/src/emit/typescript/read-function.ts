import { canonical } from "../../model/canonical.js";
import type { Field, ObjectShape } from "../../model/model.js";
import { nullMeansAbsent, spellings } from "../../model/query.js";
import type { CodecModule } from "./codec-module.js";
import { convertingBody, type KeyCase, switchOnKeys } from "./dispatch.js";
import { access, isInherited, keyOf, literal } from "./syntax.js";

/** Either spelling in; camelCase out, with defaults filled and Python's nulls gone. */
export function readFunction(module: CodecModule): string {
  const parameters = `source: unknown, unknownKeys: ${module.runtime("UnknownKeys")}`;
  const code = convertingBody(module, "read", objectBody);
  return `export function ${module.codec("read")}(${parameters}): unknown {\n${code}\n}`;
}

/**
 * Keys that every result has are asked for, and go into one literal. The optional ones, which are
 * many and mostly absent, are met in the pass that has to look for unknown keys anyway.
 */
function objectBody(module: CodecModule, { fields }: ObjectShape): string {
  const always = fields.filter((field) => field.presence !== "optional");
  const optional = fields.filter((field) => field.presence === "optional");
  const entries = always.map((field) => `${keyOf(field.name)}: ${presentValue(module, field)}`);
  const cases = optional.map((field): KeyCase => [spellings(field), takeOptional(module, field)]);
  if (always.length > 0) cases.unshift([always.flatMap(spellings), ""]);
  return [
    `const result: ${module.runtime("Fields")} = { ${entries.join(", ")} };`,
    switchOnKeys(cases, `${module.runtime("takeUnknown")}(result, source, key, unknownKeys);`),
    "return result;",
  ].join("\n");
}

function presentValue(module: CodecModule, field: Field): string {
  const dropsNull = nullMeansAbsent(field);
  const given = spellings(field).map((key) =>
    module.convert("read", field.shape, load(module, "source", key)),
  );
  const agree = dropsNull ? "agreeUnlessNull" : "agree";
  const value = given.length > 1 ? `${module.runtime(agree)}(${given.join(", ")})` : `${given[0]}`;
  if (field.default === undefined) return value;

  const fallback = literal(canonical(field.shape, field.default, "camel"));
  if (dropsNull) return `${value} ?? ${fallback}`;
  const isAbsent = spellings(field).map((key) => `${load(module, "source", key)} === undefined`);
  return `${isAbsent.join(" && ")} ? ${fallback} : ${value}`;
}

function takeOptional(module: CodecModule, field: Field): string {
  const { name, snakeName, shape } = field;
  const given = module.convert("read", shape, "source[key]");
  const earlier = name === snakeName ? undefined : load(module, "result", name);
  const value = earlier ? `${module.runtime("agree")}(${earlier}, ${given})` : given;
  const store = isInherited(name)
    ? `${module.runtime("setOwn")}(result, ${literal(name)}, ${value})`
    : `${access("result", name)} = ${value}`;
  return `if (source[key] ${nullMeansAbsent(field) ? "!= null" : "!== undefined"}) ${store};`;
}

function load(module: CodecModule, object: string, key: string): string {
  if (!isInherited(key)) return access(object, key);
  return `${module.runtime("getOwn")}(${object}, ${literal(key)})`;
}
