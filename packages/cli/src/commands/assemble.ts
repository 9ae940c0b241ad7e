import { createAssembler } from "@turnwire/core";
import type { StreamDelta } from "@turnwire/types/chat";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import type { Command } from "commander";
import { examples } from "../help.js";
import { openInput } from "../read/input.js";
import type { LongNumbers } from "../read/long-numbers.js";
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
    const assembler = createAssembler();
    for await (const delta of joinPieces(deltas, input.numbers)) {
      assembler.push(delta);
      if (delta.type !== "done" && delta.type !== "error") continue;
      // Parsing puts the keys in the order in which the other commands print them.
      const message = AssistantMessageSchema.parse(assembler.finish());
      await terminal.write(`${input.stringify(message)}\n`);
    }
  });
}

type Piece = Extract<StreamDelta, { delta: string }>;

/** Gives each block its text in one delta, so that a number split between two keeps its digits. */
async function* joinPieces(
  deltas: AsyncIterable<StreamDelta>,
  numbers: LongNumbers | undefined,
): AsyncGenerator<StreamDelta, void> {
  const open = new Map<number, { first: Piece; texts: string[] }>();
  for await (const delta of deltas) {
    if (isPiece(delta)) {
      const block = open.get(delta.contentIndex) ?? { first: delta, texts: [] };
      open.set(delta.contentIndex, block);
      block.texts.push(delta.delta);
      continue;
    }
    const isLast = delta.type === "done" || delta.type === "error";
    const ended = isLast ? [...open.keys()] : delta.type === "start" ? [] : [delta.contentIndex];
    for (const index of ended) {
      const block = open.get(index);
      if (block)
        yield { ...block.first, delta: numbers?.join(block.texts) ?? block.texts.join("") };
      open.delete(index);
    }
    yield delta;
  }
}

function isPiece(delta: StreamDelta): delta is Piece {
  return delta.type.endsWith("_delta");
}
