import type { Field, ObjectShape } from "../../model/model.js";
import { spellings } from "../../model/query.js";
import { type CodecModule, isCopied } from "./codec-module.js";
import { convertingBody, switchOnKeys } from "./dispatch.js";
import { literal } from "./syntax.js";

/** The mapper for both directions. It renames declared keys, in their order, and nothing else. */
export function respellFunction(module: CodecModule): string {
  const code = convertingBody(module, "respell", objectBody);
  const parameters = `source: unknown, ${/\bsnake\b/.test(code) ? "snake" : "_snake"}: boolean`;
  return `export function ${module.codec("respell")}(${parameters}): unknown {\n${code}\n}`;
}

function objectBody(module: CodecModule, { fields }: ObjectShape): string {
  const put = (key: string, value: string): string =>
    `${module.runtime("put")}(result, ${key}, ${value});`;
  const move = ({ name, snakeName, shape }: Field): string =>
    put(
      name === snakeName ? "key" : `snake ? ${literal(snakeName)} : ${literal(name)}`,
      module.convert("respell", shape, "source[key]"),
    );
  const changing = fields.filter(
    (field) => field.name !== field.snakeName || isCopied(field.shape),
  );
  return [
    `const result: ${module.runtime("Fields")} = {};`,
    switchOnKeys(
      changing.map((field) => [spellings(field), move(field)]),
      put("key", "source[key]"),
    ),
    "return result;",
  ].join("\n");
}
