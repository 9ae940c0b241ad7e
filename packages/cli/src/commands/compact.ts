import type { Command } from "commander";
import { examples } from "../help.js";
import { openInput } from "../read/input.js";
import { forEachStream, STREAM_HELP } from "../read/streams.js";
import type { Terminal } from "../write/terminal.js";
import { toJson } from "../write/text.js";

export function addCompact(program: Command, terminal: Terminal): void {
  program
    .command("compact")
    .description("turn stream events into deltas, as JSON Lines")
    .argument("<file>", STREAM_HELP)
    .addHelpText("after", examples("turnwire compact events.jsonl > deltas.jsonl"))
    .action((file: string) => compact(file, terminal));
}

async function compact(file: string, terminal: Terminal): Promise<void> {
  const input = await openInput(file, terminal, { exactNumbers: true, migrate: true });
  await forEachStream(input, async (deltas) => {
    for await (const delta of deltas) await terminal.write(`${toJson(delta)}\n`);
  });
}
