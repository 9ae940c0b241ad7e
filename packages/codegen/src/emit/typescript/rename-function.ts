import type { Field, ObjectShape } from "../../model/model.js";
import { acceptedKeys, withVariants } from "../../model/query.js";
import { entriesOf, hasEntries } from "./choices.js";
import { type CodecModule, isCopied } from "./codec-module.js";
import { convert, type KeyCase, switchOnKeys } from "./convert.js";
import { literal } from "./syntax.js";

/** The mapper for both directions. It renames declared keys, in their order, and nothing else. */
export function renameObjectBody(module: CodecModule, object: ObjectShape): string {
  const put = (key: string, value: string): string =>
    `${module.runtime("putKey")}(result, ${key}, ${value});`;
  const move = (field: Field): KeyCase => [
    acceptedKeys(field),
    put(newKey(field), convert(module, "rename", field.shape, "source[key]")),
  ];
  const changes = (field: Field): boolean =>
    acceptedKeys(field).length > 1 || isCopied(field.shape);
  // A caller often sends back a value that it has fetched.
  const skips = (object.readOnlyKeys ?? []).map((key): KeyCase => [withVariants(key), ""]);
  const loop = hasEntries(object)
    ? switchOnKeys(
        [...object.fields.map(move), ...skips],
        `${module.runtime("renameEntry")}(${entriesOf(module, object)}, result, source, key, snake);`,
      )
    : switchOnKeys(
        [...object.fields.filter(changes).map(move), ...skips],
        put("key", "source[key]"),
      );
  return `const result: ${module.runtime("Fields")} = {};\n${loop}\nreturn result;`;
}

function newKey(field: Field): string {
  const { name, snakeName } = field;
  if (name !== snakeName) return `snake ? ${literal(snakeName)} : ${literal(name)}`;
  return acceptedKeys(field).length > 1 ? literal(name) : "key";
}
