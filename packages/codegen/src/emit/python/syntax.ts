import { isJsonObject } from "../../model/canonical.js";
import type { Json } from "../../model/model.js";

const LINE_WIDTH = 100;
export const INDENT = "    ";

/** Source text, or a list that stays on one line if it fits and else takes one for each item. */
export type Code = string | { open: string; items: Code[]; close: string; separator: "," | " |" };

export function bracket(open: string, items: Code[], close: string): Code {
  return { open, items, close, separator: "," };
}

export function union(options: Code[]): Code {
  const [only] = options;
  if (only && options.length === 1) return only;
  return { open: "", items: options, close: "", separator: " |" };
}

export function oneLine(code: Code): string {
  if (typeof code === "string") return code;
  return code.open + code.items.map(oneLine).join(`${code.separator} `) + code.close;
}

/** Lays out `head`, the code and `tail` as one statement. */
export function layOut(indent: string, head: string, code: Code, tail = ""): string {
  const line = indent + head + oneLine(code) + tail;
  if (typeof code === "string" || line.length <= LINE_WIDTH) return line;
  const inner = indent + INDENT;
  if (code.separator === ",") {
    const items = code.items.map((item) => layOut(inner, "", item, ","));
    return [indent + head + code.open, ...items, indent + code.close + tail].join("\n");
  }
  const options = (at: string): string =>
    code.items.map((item, index) => layOut(at, index > 0 ? "| " : "", item)).join("\n");
  // Without a head it is an item of a list, whose brackets already allow line breaks.
  if (head === "") return options(indent) + tail;
  return `${indent}${head}(\n${options(inner)}\n${indent})${tail}`;
}

export function literal(value: Json): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return `"${escapeText(value).replace(/["\n]/g, escapeAsJson)}"`;
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (!isJsonObject(value)) return String(value);
  const entries = Object.entries(value).map(([key, item]) => `${literal(key)}: ${literal(item)}`);
  return `{${entries.join(", ")}}`;
}

export function docstring(indent: string, text: string): string {
  const safe = escapeText(text.trim().replace(/\r\n?/g, "\n")).replace(/"(?="|$)/g, '\\"');
  const body = safe.includes("\n")
    ? `${safe.replace(/\n(?!\n)/g, `\n${indent}`)}\n${indent}`
    : safe;
  return `${indent}"""${body}"""`;
}

/** An escape that both string literals and `re` understand. */
export function escapeCodePoint(codePoint: number): string {
  const hex = codePoint.toString(16);
  return codePoint > 0xffff ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
}

/** Escapes backslashes and all that is invisible, but for line feeds. */
function escapeText(text: string): string {
  return text
    .replaceAll("\\", "\\\\")
    .replace(/(?!\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) =>
      escapeCodePoint(character.codePointAt(0) ?? 0),
    );
}

function escapeAsJson(character: string): string {
  return JSON.stringify(character).slice(1, -1);
}
