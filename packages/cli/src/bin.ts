#!/usr/bin/env node
import { systemCause } from "./errors.js";
import { run } from "./program.js";
import { Terminal } from "./write/terminal.js";

const terminal = new Terminal(process);

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as with `| head`.
    if (error.code === "EPIPE") process.exit(terminal.status);
    if (stream === process.stdout) {
      terminal.refuse(`cannot write to standard output: ${systemCause(error)}`);
    }
    process.exit(2);
  });
}

process.exitCode = await run(process.argv.slice(2), terminal);
