import { createReadStream, statSync } from "node:fs";
import { DataError, systemCause, UsageError } from "../errors.js";
import { recordProblem } from "../problem.js";
import { statsOf, type Terminal } from "../write/terminal.js";
import { countNewlines } from "./bytes.js";
import { gunzip } from "./gunzip.js";

const CHUNK_BYTES = 256 * 1024;
/** Smaller, since gzip can unpack to a thousand times its size. */
const PACKED_CHUNK_BYTES = 32 * 1024;
const PROGRESS_INTERVAL_MS = 500;

export type Chunks = AsyncGenerator<Buffer, void>;

/** The name by which messages call a FILE argument. */
export function displayName(file: string): string {
  return file === "-" ? "<stdin>" : file;
}

export function isGzipName(file: string): boolean {
  return /\.gz$/i.test(file);
}

/** The bytes of a file, or of standard input for `-`, with progress once it takes a while. */
export async function* readChunks(file: string, terminal: Terminal): Chunks {
  const name = displayName(file);
  const isGzip = isGzipName(file);
  let line = 1;
  try {
    const { chunks, size } = open(file, terminal);
    let read = 0;
    let shownAt = Date.now();
    for await (const chunk of chunks) {
      read += chunk.length;
      if (isGzip) line += countNewlines(chunk);
      if (read >= CHUNK_BYTES && Date.now() - shownAt >= PROGRESS_INTERVAL_MS) {
        shownAt = Date.now();
        const share = read <= size ? ` (${Math.floor((read / size) * 100)}%)` : "";
        terminal.showProgress(`${name}: ${(read / 1e6).toFixed(1)} MB${share}`);
      }
      yield chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw new UsageError(`cannot read ${name}: ${systemCause(error)}`);
    const cause =
      code === "Z_BUF_ERROR" ? "the gzip file is cut short" : "the file is damaged or not gzip";
    const problem = recordProblem("invalid_json", `${cause}: ${message}`);
    throw new DataError([{ file: name, line, ...problem }]);
  } finally {
    terminal.clearProgress();
  }
}

/** `size` is 0 where it is not known in advance. */
function open(file: string, terminal: Terminal): { chunks: AsyncIterable<Buffer>; size: number } {
  const stdin = file === "-" ? terminal.streams.stdin : undefined;
  const stats = stdin ? statsOf(stdin) : statSync(file);
  // Reading would never reach the end of a file that the run keeps appending to.
  if (stats?.isFile() && terminal.streamTo(stats)) {
    throw new Error("the output is redirected to the same file");
  }
  if (stdin) return { chunks: stdin, size: 0 };
  const isGzip = isGzipName(file);
  const bytes = createReadStream(file, {
    highWaterMark: isGzip ? PACKED_CHUNK_BYTES : CHUNK_BYTES,
  });
  return isGzip ? { chunks: gunzip(bytes), size: 0 } : { chunks: bytes, size: stats?.size ?? 0 };
}
