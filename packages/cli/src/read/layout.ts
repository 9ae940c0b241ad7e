import { firstContent, OPEN_LIST, reachesDepth } from "./bytes.js";
import { opensEvents } from "./event-splitter.js";
import { LineSplitter } from "./line-splitter.js";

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
const COMPACT_ARRAY: Layout = { isArray: true, isLines: false, indent: "" };

/** An array on one line is streamed like any other, so we wait no longer for that line's end. */
const ARRAY_LINE_BYTES = 1024 * 1024;

/** Tells the layout from the first lines, whatever the file's name. Returns the chunks it took. */
export async function readLayout(
  chunks: AsyncIterator<Buffer, void>,
): Promise<{ layout: Layout; head: Buffer[] }> {
  const splitter = new LineSplitter();
  const head: Buffer[] = [];
  const lines: Buffer[] = [];
  let firstByte: number | undefined;
  for (let size = 0; ; ) {
    const { done, value: chunk } = await chunks.next();
    if (!done) {
      head.push(chunk);
      size += chunk.length;
      firstByte ??= chunk[firstContent(chunk)];
    }
    const known = lines.length;
    for (const piece of done ? splitter.end() : splitter.push(chunk)) {
      if ("problem" in piece) return { layout: LINES, head };
      lines.push(piece.bytes);
    }
    if (firstByte === OPEN_LIST && lines.length === 0 && size > ARRAY_LINE_BYTES) {
      return { layout: COMPACT_ARRAY, head };
    }
    const layout = (done || lines.length > known) && decide(lines, done === true);
    if (layout) return { layout, head };
  }
}

/** Undefined while more lines could change the answer. A broken first line is still JSON Lines. */
function decide(lines: readonly Buffer[], ended: boolean): Layout | undefined {
  if (!lines[0]) return ended ? LINES : undefined;
  const [first = "", second, third] = lines.slice(0, 3).map((line) => line.toString());
  const opening = first.trim();
  const isArray = opening.startsWith("[");
  if (opensEvents(opening)) return { ...LINES, isEvents: true };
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
