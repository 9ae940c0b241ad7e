import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { systemCause, UsageError } from "../errors.js";
import type { Terminal } from "../write/terminal.js";

const CHUNK_BYTES = 256 * 1024;
const PROGRESS_INTERVAL_MS = 500;

/** The name by which messages call a FILE argument. */
export function displayName(file: string): string {
  return file === "-" ? "<stdin>" : file;
}

/** The bytes of a file, or of standard input for `-`, with progress once it takes a while. */
export async function* readChunks(file: string, terminal: Terminal): AsyncGenerator<Buffer, void> {
  try {
    const size = file === "-" ? 0 : (await stat(file)).size;
    const chunks: AsyncIterable<Buffer> =
      file === "-"
        ? terminal.streams.stdin
        : createReadStream(file, { highWaterMark: CHUNK_BYTES });
    let read = 0;
    let shownAt = Date.now();
    for await (const chunk of chunks) {
      read += chunk.length;
      if (read >= CHUNK_BYTES && Date.now() - shownAt >= PROGRESS_INTERVAL_MS) {
        shownAt = Date.now();
        const share = read <= size ? ` (${Math.floor((read / size) * 100)}%)` : "";
        terminal.showProgress(`${displayName(file)}: ${(read / 1e6).toFixed(1)} MB${share}`);
      }
      yield chunk;
    }
  } catch (error) {
    throw new UsageError(`cannot read ${displayName(file)}: ${systemCause(error)}`);
  } finally {
    terminal.clearProgress();
  }
}
