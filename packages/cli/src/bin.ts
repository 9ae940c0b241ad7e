#!/usr/bin/env node
import { run } from "./program.js";
import { processTerminal } from "./write/process-terminal.js";

const terminal = processTerminal();
await run(process.argv.slice(2), terminal);
// A failed write may still be on its way to changing the status.
process.once("beforeExit", () => {
  process.exitCode = terminal.status;
});
