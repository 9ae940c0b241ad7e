import type { Scalar } from "../../model/model.js";
import { commentText } from "../family-view.js";

const COMMENT_WIDTH = 90;

/** JSON's syntax is Go's, except that a Go file holds no byte order mark and no lone surrogate. */
export function goLiteral(value: Scalar): string {
  if (typeof value === "number") return `float64(${value})`;
  if (typeof value === "boolean") return String(value);
  return JSON.stringify(value.replace(/\p{Cs}/gu, "\ufffd")).replaceAll("\ufeff", "\\ufeff");
}

export function structTag(entries: Record<string, string | undefined>): string {
  const tag = Object.entries(entries)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}:${goLiteral(value)}`))
    .join(" ");
  return tag.includes("`") ? goLiteral(tag) : `\`${tag}\``;
}

/** What `tagList` in the runtime reads. */
export function tagList(items: string[]): string | undefined {
  if (items.length === 0) return undefined;
  return items.map((item) => item.replace(/[%,`]/g, encodeURIComponent)).join(",");
}

/** Comment lines, wrapped at spaces. */
export function comment(description = ""): string[] {
  const text = commentText(description).trim();
  if (text === "") return [];
  const row = new RegExp(`\\S.{0,${COMMENT_WIDTH - 1}}(?=\\s|$)|\\S+`, "gs");
  return text
    .split("\n")
    .flatMap((line) => line.match(row) ?? [""])
    .map((line) => `// ${line}`.trimEnd());
}

export function block(head: string, lines: string[], close = "}"): string[] {
  return [head, ...lines.map((line) => (line ? `\t${line}` : "")), close];
}

/** Two columns, aligned as gofmt aligns them. */
export function table(rows: [string, string][]): string[] {
  const width = (text: string): number => [...text].length;
  const widest = rows.reduce((most, [left]) => Math.max(most, width(left)), 0);
  return rows.map(([left, right]) => left + " ".repeat(widest - width(left) + 1) + right);
}
