import type { Field, ObjectShape } from "../../model/model.js";
import { acceptedKeys, holdsFields, nullMeansAbsent, spellings } from "../../model/query.js";
import { exactLiteral, holdsBigint } from "./bigints.js";
import { entriesOf, hasEntries } from "./choices.js";
import type { CodecModule } from "./codec-module.js";
import { convert, type KeyCase, load, switchOnKeys } from "./convert.js";
import { access, isInherited, keyOf, literal } from "./syntax.js";

/**
 * Either spelling in; camelCase out, with defaults filled and Python's nulls gone. The keys that
 * every result has go into one literal. The optional ones, which are many and mostly absent, are
 * found by the loop that looks for unknown keys.
 */
export function readObjectBody(module: CodecModule, object: ObjectShape): string {
  const always = object.fields.filter((field) => field.presence !== "optional");
  const optional = object.fields.filter((field) => field.presence === "optional");
  const entries = always.map((field) => `${keyOf(field.name)}: ${presentValue(module, field)}`);
  const cases = optional.map(
    (field): KeyCase => [acceptedKeys(field), takeOptional(module, field)],
  );
  if (always.length > 0) cases.unshift([always.flatMap(acceptedKeys), ""]);
  // A removed key is never stripped, so that `is` refuses it.
  const removed = object.removed.flatMap(spellings);
  if (removed.length > 0)
    cases.push([removed, `${module.runtime("takeUnknown")}(result, source, key, "keep");`]);
  const takeOther = hasEntries(object)
    ? `${module.runtime("readEntry")}(${entriesOf(module, object)}, `
    : `${module.runtime("takeUnknown")}(`;
  return [
    `const result: ${module.runtime("Fields")} = { ${entries.join(", ")} };`,
    switchOnKeys(cases, `${takeOther}result, source, key, unknownKeys);`),
    "return result;",
  ].join("\n");
}

function presentValue(module: CodecModule, field: Field): string {
  const dropsNull = nullMeansAbsent(field);
  const given = acceptedKeys(field).map((key) => load(module, "source", key));
  const merge = dropsNull ? "mergeSpellingsSkippingNull" : "mergeSpellings";
  const value = given
    .map((each) => convert(module, "read", field.shape, each))
    .reduce((first, second) => `${module.runtime(merge)}(${first}, ${second})`);
  if (field.default === undefined) return value;

  // A default is read like any input. Written out with its own defaults, it could be exponential.
  const hasBigints = holdsBigint(field.shape);
  const written = hasBigints
    ? exactLiteral(field.default, module.type.family)
    : literal(field.default);
  const needsReading = hasBigints || (holdsFields(field.shape) && written.includes("{"));
  const fallback = needsReading
    ? convert(module, "read", field.shape, written, '"keep" as const')
    : written;
  if (dropsNull) return `${value} ?? ${fallback}`;
  return `${given.map((each) => `${each} === undefined`).join(" && ")} ? ${fallback} : ${value}`;
}

function takeOptional(module: CodecModule, field: Field): string {
  const { name, shape } = field;
  const given = convert(module, "read", shape, "source[key]");
  const value =
    acceptedKeys(field).length > 1
      ? `${module.runtime("mergeSpellings")}(${load(module, "result", name)}, ${given})`
      : given;
  const store = isInherited(name)
    ? `${module.runtime("setOwn")}(result, ${literal(name)}, ${value})`
    : `${access("result", name)} = ${value}`;
  return `if (source[key] ${nullMeansAbsent(field) ? "!= null" : "!== undefined"}) ${store};`;
}
