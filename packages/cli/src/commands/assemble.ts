import type { StreamDelta } from "@turnwire/types/chat";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import type { Command } from "commander";
import { examples } from "../help.js";
import { assembleExactly } from "../read/assemble-exactly.js";
import { openInput } from "../read/input.js";
import { forEachStream, STREAM_HELP } from "../read/streams.js";
import type { Terminal } from "../write/terminal.js";

export function addAssemble(program: Command, terminal: Terminal): void {
  program
    .command("assemble")
    .description("turn stream events or deltas into the finished messages, as JSON Lines")
    .argument("<file>", STREAM_HELP)
    .addHelpText(
      "after",
      examples(
        "turnwire assemble deltas.jsonl",
        "turnwire compact events.jsonl | turnwire assemble -",
      ),
    )
    .action((file: string) => assemble(file, terminal));
}

async function assemble(file: string, terminal: Terminal): Promise<void> {
  const input = await openInput(file, terminal);
  await forEachStream(input, async (deltas) => {
    const stream: StreamDelta[] = [];
    for await (const delta of deltas) {
      stream.push(delta);
      if (delta.type !== "done" && delta.type !== "error") continue;
      const message = assembleExactly(stream, input.numbers, { callsAreStated: true });
      // Parsing puts the keys in the order in which the other commands print them.
      await terminal.write(`${input.stringify(AssistantMessageSchema.parse(message))}\n`);
    }
  });
}
