import { escapeControls } from "@turnwire/validators/internal";
import type { Colors } from "./colors.js";

/** A longer cell overflows its column, so that it does not widen every row. */
const MAX_COLUMN_WIDTH = 80;

/** Lines up `rows` under `heading`: the first column to the left, the others to the right. */
export function formatTable(heading: string[], rows: string[][], colors: Colors): string {
  const cells = [heading, ...rows].map((row) => row.map(escapeControls));
  const widths = heading.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const lines = cells.map((row) =>
    row
      .map((cell, column) => {
        const width = Math.min(widths[column] ?? 0, MAX_COLUMN_WIDTH);
        return column === 0 ? cell.padEnd(width) : cell.padStart(width);
      })
      .join("  "),
  );
  return lines.map((line, at) => `${at === 0 ? colors.bold(line) : line}\n`).join("");
}
