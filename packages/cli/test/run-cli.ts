import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { onTestFinished } from "vitest";
import { run } from "../src/program.js";
import { Terminal } from "../src/write/terminal.js";

export interface Outcome {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** A stream that keeps what is written to it. */
export class Capture extends Writable {
  text = "";

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.text += chunk;
    done();
  }
}

/**
 * Runs `turnwire ARGS` in this process, or as the built binary that `TURNWIRE_BIN` names.
 * Faults in `stdin` (FILE `-`) read `<stdin>:1: ...`.
 */
export async function runCli(
  args: readonly string[],
  stdin: string | Buffer | Iterable<Buffer> = "",
): Promise<Outcome> {
  const streams = {
    stdin: Readable.from(typeof stdin === "string" ? Buffer.from(stdin) : stdin),
    stdout: new Capture(),
    stderr: new Capture(),
  };
  const binary = process.env.TURNWIRE_BIN;
  const status = await (binary
    ? runBinary(binary, args, streams)
    : run(args, new Terminal(streams)));
  return { status, stdout: streams.stdout.text, stderr: streams.stderr.text };
}

async function runBinary(binary: string, args: readonly string[], { stdin, stdout, stderr }) {
  const child = spawn(process.execPath, [binary, ...args]);
  // A command may end without reading all of its input.
  child.stdin.on("error", () => {});
  stdin.pipe(child.stdin);
  child.stdout.setEncoding("utf8").pipe(stdout);
  child.stderr.setEncoding("utf8").pipe(stderr);
  const [status] = await once(child, "close");
  return status;
}

/** Writes a file in a folder of its own, which goes when the test ends, and returns its path. */
export function scratchFile(name: string, content: string | Buffer): string {
  const folder = mkdtempSync(join(tmpdir(), "turnwire-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, name);
  writeFileSync(file, content);
  return file;
}

export function toJsonLines(records: readonly unknown[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}
