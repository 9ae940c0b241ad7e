import { fstatSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { Writable } from "node:stream";
import { systemCause } from "../errors.js";
import { type OutputStream, Terminal } from "./terminal.js";

/** A `Terminal` on the process's standard streams. A failed write to them sets the exit status. */
export function processTerminal(): Terminal {
  const [stdout, stderr] = [withWholeWrites(process.stdout), withWholeWrites(process.stderr)];
  const terminal = new Terminal({
    get stdin(): NodeJS.ReadStream {
      return process.stdin;
    },
    stdout,
    stderr,
  });

  stdout.on("error", (error: NodeJS.ErrnoException) => {
    // EPIPE means that the reader has seen enough, as with `| head`.
    if (error.code !== "EPIPE") {
      terminal.usageError(`cannot write to standard output: ${systemCause(error)}`);
    }
    process.exit(terminal.status);
  });
  stderr.on("error", (error: NodeJS.ErrnoException) => {
    // Unless standard output went to the same reader, the data is still wanted.
    if (error.code !== "EPIPE") terminal.fail(2);
    else if (terminal.streamTo(fstatSync(2)) === stdout) process.exit(terminal.status);
  });
  return terminal;
}

/** Node's own stream for a redirected file ignores a short write, as on a disk that fills up. */
function withWholeWrites(stream: Writable & { fd: number }): OutputStream {
  const { fd } = stream;
  if (stream instanceof Socket) return stream;
  const write = (chunk: Buffer, _encoding: string, done: (error?: Error) => void): void => {
    let failure: Error | undefined;
    try {
      writeFileSync(fd, chunk);
    } catch (error) {
      failure = error as Error;
    }
    done(failure);
  };
  return Object.assign(new Writable({ write }), { fd });
}
