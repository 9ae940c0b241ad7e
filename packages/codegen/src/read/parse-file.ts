import { getLocation, printParseErrorCode, visit } from "jsonc-parser";
import { parseDocument } from "yaml";
import type { Json } from "../model/model.js";
import { snakeCase } from "../model/names.js";
import { MAX_NESTING, MAX_VALUES } from "./limits.js";
import { inside, type Place, SchemaError } from "./schema-error.js";

export interface ParsedFile {
  value: Json;
  /** The digits of each integer that a JavaScript number cannot hold, by JSON pointer. */
  roundedIntegers: Map<string, string>;
}

const TOO_DEEP = `this file is nested deeper than the limit of ${MAX_NESTING} levels`;

/** Throws a `SchemaError` for bad syntax, a repeated key, or a file past the limits. */
export function parseFile(file: string, text: string): ParsedFile {
  const root = { file, pointer: "" };
  return /\.ya?ml$/i.test(file) ? parseYaml(root, text) : parseJson(root, text);
}

/** `JSON.parse` names no line, and of two equal keys it silently keeps the last. */
function parseJson(root: Place, text: string): ParsedFile {
  const roundedIntegers = new Map<string, string>();
  const openKeys: Set<string>[] = [];
  const open = (): void => {
    if (openKeys.push(new Set()) > MAX_NESTING) throw new SchemaError(root, TOO_DEEP);
  };
  const close = (): void => void openKeys.pop();
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(key, _offset, _length, line, _column, parent) {
        const keys = openKeys.at(-1);
        if (keys?.has(key)) {
          const reason = `this key is repeated on line ${line + 1}`;
          throw new SchemaError(inside(root, ...parent(), key), reason);
        }
        keys?.add(key);
      },
      onLiteralValue(value, offset, length, _line, _column, path) {
        if (typeof value !== "number") return;
        const digits = text.slice(offset, offset + length);
        if (isRounded(digits)) roundedIntegers.set(inside(root, ...path()).pointer, digits);
      },
      onError(code, offset, _length, line, column) {
        const path = getLocation(text, offset).path.filter((key) => key !== "");
        const cause = snakeCase(printParseErrorCode(code)).replaceAll("_", " ");
        const reason = `invalid JSON at line ${line + 1}, column ${column + 1}: ${cause}`;
        throw new SchemaError(inside(root, ...path), reason);
      },
    },
    { disallowComments: true },
  );
  return { value: JSON.parse(text) as Json, roundedIntegers };
}

function parseYaml(root: Place, text: string): ParsedFile {
  const roundedIntegers = new Map<string, string>();
  let values = 0;
  // Aliases can form a cycle or multiply, so the limits apply to the expanded copy.
  const expand = (value: unknown, path: string[]): Json => {
    if (path.length > MAX_NESTING) throw new SchemaError(root, TOO_DEEP);
    if (++values > MAX_VALUES) {
      throw new SchemaError(root, `this file expands to more than ${MAX_VALUES} values, the limit`);
    }
    if (typeof value === "bigint") {
      const digits = String(value);
      if (isRounded(digits)) roundedIntegers.set(inside(root, ...path).pointer, digits);
      return Number(value);
    }
    if (typeof value !== "object" || value === null) return value as Json;
    const entries = Object.entries(value).map(
      ([key, item]) => [key, expand(item, [...path, key])] as const,
    );
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  return { value: expand(loadYaml(root, text), []), roundedIntegers };
}

function loadYaml(root: Place, text: string): unknown {
  // YAML allows a lone CR to end a line, but the parser does not.
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), {
    schema: "core",
    merge: true,
    intAsBigInt: true,
  });
  try {
    if (document.errors[0]) throw document.errors[0];
    if (!document.contents) throw new Error("the file is empty");
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    // The lines after the first quote the file.
    throw new SchemaError(root, `invalid YAML: ${(error as Error).message.split(/:?\n/)[0]}`);
  }
}

function isRounded(digits: string): boolean {
  return /^-?\d{16,}$/.test(digits) && String(Number(digits)) !== digits;
}
