import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { createGzip } from "node:zlib";
import { systemCause, UsageError } from "../errors.js";
import { isGzipName } from "../read/chunks.js";
import type { Sink, Terminal } from "./terminal.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

type Produce = (sink: Sink) => Promise<void>;

/**
 * Sends what `produce` writes to `file`, or to standard output without one. The file is replaced
 * in one step, and only if nothing was thrown and no problem reported, so it may also be the input.
 */
export async function withOutput(
  file: string | undefined,
  terminal: Terminal,
  produce: Produce,
): Promise<void> {
  if (file === undefined || file === "-") return produce(terminal);
  const write = isGzipName(file) ? gzipped(produce) : produce;
  try {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    // Replacing a file that the shell has opened would discard what `>>` was meant to keep.
    const stream = old && terminal.streamTo(old);
    if (stream === terminal.streams.stdout) return await produce(terminal);
    const opened = stream?.fd ?? /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(file)?.[1];
    if (opened && old?.isFile()) return await produce(sinkOf(Number(opened)));
    // A device or a pipe, such as /dev/null, is written to and never replaced.
    if (old && !old.isFile()) return await writeTo(fs.openSync(file, "w"), write);
    await replace(old ? fs.realpathSync(file) : file, old, write, () => terminal.status === 0);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UsageError(`cannot write ${file}: ${systemCause(error)}`);
  }
}

/** What became of the output of a run that met bad data. */
export function describeFailure(file = "-"): string {
  return file === "-" ? "the output stops at the first fault" : `${file} was not written`;
}

function gzipped(produce: Produce): Produce {
  return async (sink) => {
    const gzip = createGzip();
    const feed = produce({
      async write(data): Promise<void> {
        if (!gzip.write(data)) await once(gzip, "drain");
      },
    }).then(
      () => gzip.end(),
      (error) => gzip.destroy(error),
    );
    for await (const chunk of gzip) await sink.write(chunk);
    await feed;
  };
}

function sinkOf(descriptor: number): Sink {
  return { write: async (data) => fs.writeFileSync(descriptor, data) };
}

async function writeTo(descriptor: number, produce: Produce): Promise<void> {
  try {
    await produce(sinkOf(descriptor));
  } finally {
    fs.closeSync(descriptor);
  }
}

async function replace(
  file: string,
  old: fs.Stats | undefined,
  produce: Produce,
  succeeded: () => boolean,
): Promise<void> {
  // Renaming asks only for the folder's permission, and would overrule a read-only file.
  if (old) fs.accessSync(file, fs.constants.W_OK);
  const draft = join(dirname(file), `.turnwire-${crypto.randomUUID()}.tmp`);
  const discard = removeOnExit(draft);
  try {
    const descriptor = fs.openSync(draft, "wx", old?.mode);
    await writeTo(descriptor, async (sink) => {
      if (old) {
        if (process.getuid?.() === 0) fs.fchownSync(descriptor, old.uid, old.gid);
        fs.fchmodSync(descriptor, old.mode);
      }
      await produce(sink);
      fs.fsyncSync(descriptor);
    });
    if (succeeded()) fs.renameSync(draft, file);
  } finally {
    discard();
  }
}

/** Removes `file` when the process ends or is interrupted, or when the result is called. */
function removeOnExit(file: string): () => void {
  function remove(): void {
    fs.rmSync(file, { force: true });
    process.off("exit", remove);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    remove();
    process.kill(process.pid, signal);
  }
  process.on("exit", remove);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return remove;
}
