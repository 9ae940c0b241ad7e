import type { Json } from "../../model/model.js";

const LINE_WIDTH = 100;
export const INDENT = "    ";

/** Source text, or a list that stays on one line if it fits and else takes one for each item. */
export type Code = string | { open: string; items: Code[]; close: string; separator: "," | " |" };

type Described = { description: string | undefined };

export function bracket(open: string, items: Code[], close: string): Code {
  return { open, items, close, separator: "," };
}

export function union(options: Code[]): Code {
  const [only] = options;
  if (only && options.length === 1) return only;
  return { open: "", items: options, close: "", separator: " |" };
}

export function unionOptions(code: Code): Code[] {
  const isUnion = typeof code !== "string" && code.separator === " |";
  return isUnion ? code.items.flatMap(unionOptions) : [code];
}

export function oneLine(code: Code): string {
  if (typeof code === "string") return code;
  return code.open + code.items.map(oneLine).join(`${code.separator} `) + code.close;
}

/** Lays out `head`, the code and `tail` as one statement. */
export function layOut(indent: string, head: string, code: Code, tail = ""): string {
  const line = indent + head + oneLine(code) + tail;
  if (typeof code === "string" || code.items.length === 0 || line.length <= LINE_WIDTH) return line;
  const inner = indent + INDENT;
  if (code.separator === ",") {
    // In a subscript, a comma after a lone item would make it a tuple.
    const comma = code.items.length === 1 && /\w\[$/.test(code.open) ? "" : ",";
    const items = code.items.map((item) => layOut(inner, "", item, comma));
    return [indent + head + code.open, ...items, indent + code.close + tail].join("\n");
  }
  const options = (at: string): string =>
    code.items.map((item, index) => layOut(at, index > 0 ? "| " : "", item)).join("\n");
  // Without a head it is an item of a list, whose brackets already allow line breaks.
  if (head === "") return options(indent) + tail;
  return `${indent}${head}(\n${options(inner)}\n${indent})${tail}`;
}

/** `name=value` for each value that is given. */
export function namedArguments(values: Record<string, Code | number | bigint | undefined>): Code[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : prefixed(`${name}=`, typeof value === "object" ? value : `${value}`),
  );
}

function prefixed(prefix: string, code: Code): Code {
  if (typeof code === "string" || code.separator === " |") return prefix + oneLine(code);
  return { ...code, open: prefix + code.open };
}

export function literal(text: string): string {
  return `"${escapeText(text).replace(/["\n]/g, escapeAsJson)}"`;
}

/** A JSON value as Python. `exactNumber` gives the digits of each number. */
export function valueCode(value: Json, exactNumber: (value: number) => number | bigint): Code {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return literal(value);
  if (typeof value === "number") return String(exactNumber(value));
  const inner = (item: Json): Code => valueCode(item, exactNumber);
  if (Array.isArray(value)) return bracket("[", value.map(inner), "]");
  const entries = Object.entries(value);
  return bracket(
    "{",
    entries.map(([key, item]) => prefixed(`${literal(key)}: `, inner(item))),
    "}",
  );
}

/** The docstring of a field, a type or an enum's member, if there is anything to say. */
export function documentation(indent: string, { description }: Described): string[] {
  return description?.trim() ? [docstring(indent, description)] : [];
}

function docstring(indent: string, text: string): string {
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
