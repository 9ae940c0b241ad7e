import { parseJson } from "@turnwire/core/internal";
import { describeValue, isRecord, MAX_DEPTH, setOwn } from "@turnwire/validators/internal";
import type { JsonObject } from "../shared/json.js";
import type { Field } from "../shared/read/field.js";

type Key = string | number;

const MAX_PATH_LENGTH = 10_000;

/** One step of an RFC 9535 path: `.name`, `[0]`, `['name']` or `["name"]`. */
const STEP = /\.([^.[]+)|\[(\d+)\]|\['((?:[^'\\]|\\.)*)'\]|\[("(?:[^"\\]|\\.)*")\]/gy;

/**
 * Vertex streams a call's arguments as values addressed by JSON path, with strings in pieces.
 * This builds the arguments, and writes their JSON text along the way so that they can be shown.
 */
export class PartialArguments {
  readonly #root: JsonObject = {};
  /** The path of the last value, whose containers are still open in the text. */
  #last: Key[] = [];
  #inString = false;

  /** Applies a piece, and returns the text that it adds. */
  add(piece: Field): string {
    const path = readPath(piece.get("jsonPath"));
    const value = readValue(piece);
    if (value === undefined) return "";
    const parent = this.#parentOf(path, piece.get("jsonPath"));
    const key = String(path.at(-1));
    const before = Object.hasOwn(parent, key) ? parent[key] : undefined;
    const continues = typeof value === "string" && typeof before === "string";
    setOwn(parent, key, continues ? before + value : value);

    const json = JSON.stringify(value);
    const shared = path.findIndex((step, depth) => step !== this.#last[depth]);
    if (continues && shared === -1 && this.#inString) return json.slice(1, -1);
    const text = this.#moveTo(path, shared === -1 ? path.length - 1 : shared);
    this.#inString = typeof value === "string";
    return text + (this.#inString ? json.slice(0, -1) : json);
  }

  /** The whole text. It continues what `add` returned, unless the pieces came out of order. */
  finish(): string {
    return JSON.stringify(this.#root);
  }

  /** Closes the text down to the `shared` steps, and opens it again along `path`. */
  #moveTo(path: Key[], shared: number): string {
    const isIndex = (step: Key): boolean => typeof step === "number";
    const label = (step: Key): string => (isIndex(step) ? "" : `${JSON.stringify(step)}:`);
    const closed = this.#last.slice(shared + 1).map((step) => (isIndex(step) ? "]" : "}"));
    const opened = path.slice(shared).map((step, depth) => {
      if (depth === 0) return (this.#last.length > 0 ? "," : "{") + label(step);
      return (isIndex(step) ? "[" : "{") + label(step);
    });
    this.#last = path;
    return (this.#inString ? '"' : "") + closed.reverse().join("") + opened.join("");
  }

  #parentOf(path: Key[], source: Field): JsonObject {
    let node: unknown = this.#root;
    for (const [depth, step] of path.entries()) {
      // An index may only be one that exists or the next, so that no path can ask for a huge list.
      const fits =
        typeof step === "number" ? Array.isArray(node) && step <= node.length : isRecord(node);
      if (!fits) {
        source.fail(
          "invalid_value",
          `${describeValue(source.value)} does not fit the arguments so far`,
        );
      }
      if (depth === path.length - 1) break;
      const parent = node as JsonObject;
      const key = String(step);
      if (!Object.hasOwn(parent, key))
        setOwn(parent, key, typeof path[depth + 1] === "number" ? [] : {});
      node = parent[key];
    }
    return node as JsonObject;
  }
}

function readPath(source: Field): Key[] {
  const text = source.string();
  if (text.length > MAX_PATH_LENGTH) {
    source.fail("limit_exceeded", `longer than the limit of ${MAX_PATH_LENGTH} characters`);
  }
  const path: Key[] = [];
  let length = 1;
  for (const [step, name, index, single, double] of text.slice(1).matchAll(STEP)) {
    const quoted = double ?? `"${single?.replace(/\\.|"/g, requote)}"`;
    const key = index ? Number(index) : (name ?? (parseJson(quoted) as string | undefined));
    if (key === undefined) break;
    if (path.push(key) >= MAX_DEPTH) {
      source.fail("limit_exceeded", `nested deeper than the limit of ${MAX_DEPTH} levels`);
    }
    length += step.length;
  }
  if (text[0] === "$" && path.length > 0 && length === text.length) return path;
  return source.fail("invalid_format", `expected a path like $.a[0].b, got ${describeValue(text)}`);
}

/** From the escapes of a single-quoted name to JSON's. */
function requote(piece: string): string {
  return piece === '"' ? '\\"' : piece === "\\'" ? "'" : piece;
}

function readValue(piece: Field): string | number | boolean | null | undefined {
  if (piece.get("stringValue").present) return piece.get("stringValue").string();
  if (piece.get("numberValue").present) return piece.get("numberValue").number();
  if (piece.get("boolValue").present) return piece.get("boolValue").filled;
  // On the wire this key's value is itself null.
  return "nullValue" in piece.object() || piece.get("nullValue").present ? null : undefined;
}
