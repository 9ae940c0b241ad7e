import { createParser } from "eventsource-parser";
import { DataError } from "../errors.js";
import type { Terminal } from "../write/terminal.js";
import { firstContent } from "./bytes.js";
import { displayName, readChunks } from "./chunks.js";
import { Input } from "./input.js";
import { LineSplitter } from "./line-splitter.js";
import { MAX_RECORD_BYTES, type Piece, TOO_LARGE } from "./piece.js";

type Chunks = AsyncGenerator<Buffer, void>;

/** A field's name or a comment, with which no JSON starts. */
const OPENING = /^(data|event|id|retry)?:/;
const OPENING_BYTES = "retry:".length;

/** What ends a Chat stream. It is not JSON. */
const DONE = "[DONE]";

/** Like `openInput`, where the file may also be server-sent events: each one's data is a record. */
export async function openEventsOrJson(file: string, terminal: Terminal): Promise<Input> {
  const name = displayName(file);
  const rest = readChunks(file, terminal);
  const head: Buffer[] = [];
  let opening = "";
  while (opening.length < OPENING_BYTES) {
    const { done, value: chunk } = await rest.next();
    if (done) break;
    head.push(chunk);
    const start = opening ? 0 : firstContent(chunk);
    if (start >= 0) opening += chunk.toString("latin1", start, start + OPENING_BYTES);
  }
  const chunks = concat(head, rest);
  return Input.from(name, OPENING.test(opening) ? toJsonLines(name, chunks) : withoutDone(chunks));
}

async function* concat(head: Buffer[], rest: Chunks): Chunks {
  yield* head;
  yield* rest;
}

/** Takes out a `[DONE]` that starts a line, as is left when events are saved as JSON Lines. */
async function* withoutDone(chunks: Chunks): Chunks {
  let held = "";
  let before = "";
  for await (const chunk of chunks) {
    const text = (before + held + chunk.toString("latin1")).replaceAll(`\n${DONE}`, "\n");
    // The start of a line waits for the next chunk, if that could make it the marker.
    const last = text.slice(text.lastIndexOf("\n") + 1);
    held = text.includes("\n") && DONE.startsWith(last) ? last : "";
    const ready = text.slice(before.length, text.length - held.length);
    if (ready) yield Buffer.from(ready, "latin1");
    before = ready.at(-1) ?? before;
  }
  if (held) yield Buffer.from(held, "latin1");
}

/** Puts each event's data on the line where it ended in the file, so faults name real lines. */
async function* toJsonLines(file: string, chunks: Chunks): Chunks {
  let read = 0;
  let written = 1;
  let output = "";
  const parser = createParser({
    maxBufferSize: MAX_RECORD_BYTES,
    onError({ type }): void {
      if (type !== "max-buffer-size-exceeded") return;
      throw new DataError([{ file, line: read, ...TOO_LARGE }]);
    },
    onEvent({ data }): void {
      // Where grep has taken out the blank lines, one event's data is several records.
      const records = data.replace(/^\[DONE\]/gm, "").split(/(?<=\})\n(?=\{)/);
      const first = Math.max(read - records.length + 1, written);
      output += "\n".repeat(first - written);
      for (const record of records) output += `${record.replaceAll("\n", " ")}\n`;
      written = first + records.length;
    },
  });
  // Latin-1 keeps every byte as it is, and leaves the decoding to the record reader.
  const convert = (pieces: Piece[], ending: string): Buffer => {
    for (const piece of pieces) {
      if ("problem" in piece) throw new DataError([{ file, line: piece.line, ...piece.problem }]);
      if (piece.line > read + 1) parser.feed("\n");
      read = piece.line;
      parser.feed(`${piece.bytes.toString("latin1", firstContent(piece.bytes))}\n`);
    }
    parser.feed(ending);
    const bytes = Buffer.from(output, "latin1");
    output = "";
    return bytes;
  };
  const splitter = new LineSplitter();
  for await (const chunk of chunks) yield convert(splitter.push(chunk), "");
  yield convert(splitter.end(), "\n");
}
