import { isJsonObject } from "../../model/json.js";
import type { Json } from "../../model/model.js";

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** An expression that gives a fresh copy of the value. */
export function literal(value: Json): string {
  return literalWith(String, value);
}

export function literalWith(writeNumber: (number: number) => string, value: Json): string {
  const write = (item: Json): string => literalWith(writeNumber, item);
  if (typeof value === "number") return writeNumber(value);
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return `[${value.map(write).join(", ")}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${keyOf(key)}: ${write(item)}`);
  return `{ ${entries.join(", ")} }`;
}

/** JSON leaves these two line breaks bare, and a regular expression takes them for a line's end. */
function quoted(text: string): string {
  return JSON.stringify(text).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

export function regExp(pattern: string): string {
  return `/* @__PURE__ */ new RegExp(${literal(pattern)}, "u")`;
}

export function keyOf(key: string): string {
  // Unless it is computed, this key sets the literal's prototype.
  if (key === "__proto__") return `[${literal(key)}]`;
  return IDENTIFIER.test(key) ? key : literal(key);
}

/** Such as `constructor`, which every object seems to have. */
export function isInherited(key: string): boolean {
  return key in Object.prototype;
}

/** Always with brackets, which compiles under `noPropertyAccessFromIndexSignature` too. */
export function access(object: string, key: string): string {
  return `${object}[${literal(key)}]`;
}

/** The lines of a comment, changed only so that they cannot end it. */
export function commentText(text: string): string {
  return text.replaceAll("*/", "*\\/").replace(/\r\n?|[\u2028\u2029]/g, "\n");
}

export function docComment(text: string | undefined): string {
  if (!text) return "";
  const lines = commentText(text).split("\n");
  if (lines.length === 1) return `/** ${lines[0]} */\n`;
  return `/**\n${lines.map((line) => ` * ${line}\n`).join("")} */\n`;
}

export function lines(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n");
}
