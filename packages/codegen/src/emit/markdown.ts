import { escapeControls } from "@turnwire/validators/internal";
import type { Json } from "../model/model.js";

/** A description on one line. Its `code spans` stay code; no other markup has any effect. */
export function inlineText(description: string): string {
  return description
    .replace(/\s+/g, " ")
    .trim()
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? code(part) : text(part)))
    .join("")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
    .replace(/^[-+#]/, "\\$&");
}

/** Inline code that is safe in a table's cell. */
export function code(source: string): string {
  // Renderers disagree on a pipe in a span in a table, and a span loses the spaces at its ends.
  const fitsSpan = !/[`|]|^ | $|^$/.test(source);
  return fitsSpan ? `\`${escapeControls(source)}\`` : `<code>${text(source)}</code>`;
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** No line of JSON starts with a backtick, so nothing can close the fence early. */
export function jsonBlock(value: Json): string {
  const lines = JSON.stringify(value, null, 2).split("\n").map(escapeControls);
  return ["```json", ...lines, "```"].join("\n");
}

function text(plain: string): string {
  return escapeControls(plain)
    .replace(/[\\`*[\]<>&~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g, "\\$&")
    .replaceAll("|", "&#124;");
}
