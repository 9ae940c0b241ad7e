import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { UsageError } from "./usage-error.js";

/** Prints a line to standard output, and fails if it is not written whole. */
export async function print(text: string): Promise<void> {
  try {
    await write(`${text}\n`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // EPIPE means that the reader has seen enough, as with `| head`.
    if (code !== "EPIPE") throw new UsageError(`cannot write to standard output: ${message}`);
  }
}

async function write(text: string): Promise<void> {
  // Node's own stream for a redirected file ignores a short write, as on a disk that fills up.
  if (!(process.stdout instanceof Socket)) return writeFileSync(1, text);
  await new Promise<void>((resolve, reject) => {
    process.stdout
      .once("error", reject)
      .write(text, (error) => (error ? reject(error) : resolve()));
  });
}
