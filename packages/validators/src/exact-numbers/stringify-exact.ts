import { type Container, hasNumberTexts, isContainer, numberText } from "./number-texts.js";

/** As `JSON.stringify`, but it writes a bigint's digits, and a number's noted text. */
export function stringifyExact(value: unknown, indent = ""): string {
  if (!hasNumberTexts(value)) return JSON.stringify(value, null, indent);
  return write(value, indent, indent && "\n");
}

function write(value: unknown, indent: string, margin: string): string {
  if (typeof value === "bigint") return String(value);
  const isPlain = isContainer(value) && typeof value.toJSON !== "function";
  return isPlain ? writeContainer(value, indent, margin) : JSON.stringify(value);
}

function writeContainer(container: Container, indent: string, margin: string): string {
  const inner = margin + indent;
  const isList = Array.isArray(container);
  const items: string[] = [];
  for (const key of isList ? container.keys() : Object.keys(container)) {
    const json: string | undefined =
      numberText(container, key) ?? write(container[key], indent, inner);
    if (isList) items.push(json ?? "null");
    else if (json !== undefined) items.push(`${JSON.stringify(key)}:${indent && " "}${json}`);
  }
  const body = items.length > 0 ? inner + items.join(`,${inner}`) + margin : "";
  return isList ? `[${body}]` : `{${body}}`;
}
