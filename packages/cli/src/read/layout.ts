import { firstContent, reachesDepth } from "./bytes.js";
import { opensEvents } from "./event-splitter.js";
import { LineSplitter } from "./line-splitter.js";
import { MAX_RECORD_BYTES } from "./piece.js";

/** How a file holds its records. */
export interface Layout {
  /** The records are the items of one JSON array. */
  readonly isArray: boolean;
  /** Each line is a record: JSON Lines, or one value on one line. */
  readonly isLines: boolean;
  /** The lines are those of server-sent events. */
  readonly isEvents?: boolean;
  /** One level of indentation; empty for compact JSON. */
  readonly indent: string;
}

const LINES: Layout = { isArray: false, isLines: true, indent: "" };
const EVENTS: Layout = { ...LINES, isEvents: true };
const COMPACT_ARRAY: Layout = { isArray: true, isLines: false, indent: "" };

/** The start of a long first line tells an array or events, so its end is not waited for. */
const LONG_LINE_BYTES = 1024 * 1024;

/** Tells the layout from the first lines, whatever the file's name. Returns the chunks it took. */
export async function readLayout(
  chunks: AsyncIterator<Buffer, void>,
): Promise<{ layout: Layout; head: Buffer[] }> {
  const splitter = new LineSplitter();
  const head: Buffer[] = [];
  const lines: Buffer[] = [];
  let opening = "";
  for (let size = 0; ; ) {
    const { done, value: chunk } = await chunks.next();
    if (!done) {
      head.push(chunk);
      size += chunk.length;
      const start = opening ? 0 : firstContent(chunk);
      if (start >= 0 && opening.length < 8) opening += chunk.toString("latin1", start, start + 8);
    }
    const known = lines.length;
    for (const piece of done ? splitter.end() : splitter.push(chunk)) {
      if ("problem" in piece) return { layout: LINES, head };
      lines.push(piece.bytes);
    }
    if (lines.length === 0 && size > LONG_LINE_BYTES) {
      if (opening.startsWith("[")) return { layout: COMPACT_ARRAY, head };
      if (opensEvents(opening)) return { layout: EVENTS, head };
    }
    const layout = (done || lines.length > known) && decide(lines, done === true);
    if (layout) return { layout, head };
    if (size > MAX_RECORD_BYTES) return { layout: LINES, head };
  }
}

/** Undefined while more lines could change the answer. A broken first line is still JSON Lines. */
function decide(lines: readonly Buffer[], ended: boolean): Layout | undefined {
  if (!lines[0]) return ended ? LINES : undefined;
  const [first = "", second, third] = lines.slice(0, 3).map((line) => line.toString());
  const opening = first.trim();
  const isArray = opening.startsWith("[");
  if (opensEvents(opening)) return EVENTS;
  if (opening.startsWith("{") && reachesDepth(lines[0], 0)) return LINES;
  if (second === undefined) return ended ? (isArray ? COMPACT_ARRAY : LINES) : undefined;

  const document = { isArray, isLines: false, indent: /^[ \t]*/.exec(second)?.[0] ?? "" };
  if (opensDocument(first)) return document;
  // Under a title or a Markdown fence, indented JSON is one fault, not one for each line.
  if (!isArray && !opening.startsWith("{")) return opensDocument(second) ? document : LINES;
  if (!runsOn(first, second)) return LINES;
  if (third === undefined) return ended ? document : undefined;
  return runsOn(second, third) ? document : LINES;
}

function opensDocument(line: string): boolean {
  return ["{", "["].includes(line.trim());
}

/** Inside one JSON value, every line break has punctuation on one side of it. */
function runsOn(line: string, next: string): boolean {
  return "[{,:".includes(line.trimEnd().slice(-1)) || "]},:".includes(next.trimStart().charAt(0));
}
