import { getLocation, type JSONPath, printParseErrorCode, visit } from "jsonc-parser";
import type { Json } from "../model/model.js";
import { snakeCase } from "../model/names.js";
import { SchemaError } from "./schema-error.js";

export function toPointer(path: JSONPath): string {
  return path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/** `JSON.parse` names no line, and of two equal keys it silently keeps the last. */
export function parseJson(file: string, text: string): Json {
  const seen = new Set<string>();
  visit(
    text,
    {
      onObjectProperty(key, _offset, _length, line, _column, parent) {
        const pointer = toPointer([...parent(), key]);
        if (seen.has(pointer)) {
          throw new SchemaError({ file, pointer }, `this key is repeated on line ${line + 1}`);
        }
        seen.add(pointer);
      },
      onError(code, offset, _length, line, column) {
        const pointer = toPointer(getLocation(text, offset).path.filter((key) => key !== ""));
        const cause = snakeCase(printParseErrorCode(code)).replaceAll("_", " ");
        throw new SchemaError(
          { file, pointer },
          `invalid JSON at line ${line + 1}, column ${column + 1}: ${cause}`,
        );
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text) as Json;
}
