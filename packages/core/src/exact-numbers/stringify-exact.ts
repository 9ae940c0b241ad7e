import { type Container, hasNumberTexts, isContainer, numberText } from "./number-texts.js";

/** As `JSON.stringify`, but a number whose text was noted is written as that text. */
export function stringifyExact(value: unknown, indent = ""): string {
  if (!isContainer(value) || !hasNumberTexts(value)) return JSON.stringify(value, null, indent);
  return writeContainer(value, indent, indent && "\n");
}

function writeContainer(container: Container, indent: string, margin: string): string {
  const inner = margin + indent;
  const isList = Array.isArray(container);
  const items: string[] = [];
  for (const key of isList ? container.keys() : Object.keys(container)) {
    const item = container[key];
    const json: string | undefined = isContainer(item)
      ? writeContainer(item, indent, inner)
      : (numberText(container, key) ?? JSON.stringify(item));
    if (isList) items.push(json ?? "null");
    else if (json !== undefined) items.push(`${JSON.stringify(key)}:${indent && " "}${json}`);
  }
  const body = items.length > 0 ? inner + items.join(`,${inner}`) + margin : "";
  return isList ? `[${body}]` : `{${body}}`;
}
