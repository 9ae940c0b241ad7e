import { createAssembler } from "@turnwire/core";
import { noteArgumentNumbers } from "@turnwire/core/internal";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { carryNumbers, hasNumberTexts } from "@turnwire/validators/internal";
import type { Command } from "commander";
import { examples } from "../help.js";
import { openInput } from "../read/input.js";
import { forEachStream, STREAM_HELP } from "../read/streams.js";
import type { Terminal } from "../write/terminal.js";
import { toJson } from "../write/text.js";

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
  const input = await openInput(file, terminal, { exactNumbers: true, migrate: true });
  await forEachStream(input, async (deltas) => {
    const assembler = createAssembler();
    const withNumbers: unknown[] = [];
    for await (const delta of deltas) {
      assembler.push(delta);
      if (hasNumberTexts(delta)) withNumbers.push(delta);
      if (delta.type !== "done" && delta.type !== "error") continue;
      // Parsing puts the keys in the order in which the other commands print them.
      const message = AssistantMessageSchema.parse(assembler.finish());
      noteArgumentNumbers([message]);
      carryNumbers(withNumbers, message);
      await terminal.write(`${toJson(message)}\n`);
    }
  });
}
