import { escapeControls } from "@turnwire/validators/internal";
import { count, escapeLines } from "../write/text.js";
import type { Colors } from "./colors.js";

type Color = "dim" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan";

const EXCERPT_LINES = 10;
const EXCERPT_LINE_LENGTH = 200;
const HINT = "--full shows all";

/**
 * Collects indented lines for a terminal. All text is escaped here, and only headings start at the
 * margin, so text from a file can neither act on the terminal nor pass for a turn.
 */
export class Page {
  #output = "";
  #isEmpty = true;

  constructor(
    private readonly colors: Colors,
    private readonly isFull: boolean,
  ) {}

  /** Starts a section. Empty details are left out. */
  heading(title: string, color: Color, ...details: string[]): void {
    const { colors } = this;
    const rest = details.filter(Boolean).map((detail) => ` · ${escapeControls(detail)}`);
    const line = colors.bold(colors[color](escapeControls(title))) + colors.dim(rest.join(""));
    this.#output += `${this.#isEmpty ? "" : "\n"}${line}\n`;
    this.#isEmpty = false;
  }

  /** One line, even if `text` holds newlines. */
  label(text: string, depth: number, color: Color): void {
    this.#addLines([escapeControls(text)], depth, color);
  }

  text(text: string, depth: number, color?: Color): void {
    this.#addLines(linesOf(text), depth, color);
  }

  /** The start of `text`, and how much is left out; all of it on a full page. */
  excerpt(text: string, depth: number, color?: Color): void {
    const lines = linesOf(text);
    const shown = this.isFull ? lines : lines.slice(0, EXCERPT_LINES).map(shorten);
    this.#addLines(shown, depth, color);
    const left = lines.length - shown.length;
    if (left > 0) this.label(`… ${count(left, "more line")} (${HINT})`, depth, "dim");
  }

  /** What was added since the last call. */
  take(): string {
    const output = this.#output;
    this.#output = "";
    return output;
  }

  #addLines(lines: readonly string[], depth: number, color: Color | undefined): void {
    const paint = color ? this.colors[color] : String;
    for (const line of lines) {
      this.#output += line ? `${"  ".repeat(depth)}${paint(escapeLines(line))}\n` : "\n";
    }
  }
}

function linesOf(text: string): string[] {
  return text.trim() ? text.trimEnd().split(/\r?\n/) : [];
}

function shorten(line: string): string {
  if (line.length <= EXCERPT_LINE_LENGTH) return line;
  const start = line.slice(0, EXCERPT_LINE_LENGTH).replace(/[\ud800-\udbff]$/, "");
  return `${start}… ${count(line.length - start.length, "more character")} (${HINT})`;
}
