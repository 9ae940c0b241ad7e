import { createReadStream, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { DataError, systemCause, UsageError } from "../errors.js";
import { recordProblem } from "../problem.js";
import { statsOf, type Terminal } from "../write/terminal.js";

const CHUNK_BYTES = 256 * 1024;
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
  try {
    const { chunks, size } = open(file, terminal);
    let read = 0;
    let shownAt = Date.now();
    for await (const chunk of chunks) {
      read += chunk.length;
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
    const problem = recordProblem("invalid_json", `the file is cut short or not gzip: ${message}`);
    throw new DataError([{ file: name, line: 1, ...problem }]);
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
  const bytes = createReadStream(file, { highWaterMark: CHUNK_BYTES });
  if (!isGzipName(file)) return { chunks: bytes, size: stats?.size ?? 0 };
  // The pipeline passes an error on to whoever reads its last stream.
  return { chunks: pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}), size: 0 };
}
