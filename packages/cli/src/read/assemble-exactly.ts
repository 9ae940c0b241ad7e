import { createAssembler } from "@turnwire/core";
import { parseArguments } from "@turnwire/providers/formats";
import type { AssistantMessage, StreamDelta } from "@turnwire/types/chat";
import type { LongNumbers } from "./long-numbers.js";

type Piece = Extract<StreamDelta, { delta: string }>;

/**
 * Builds a stream's message, in which a long number that deltas split keeps its digits.
 * A provider's reader has parsed each `toolCall` from the pieces, so it is parsed again. Where the
 * file itself states the calls, pass `callsAreStated`.
 */
export function assembleExactly(
  deltas: Iterable<StreamDelta>,
  numbers?: LongNumbers,
  { callsAreStated = false } = {},
): AssistantMessage {
  const assembler = createAssembler();
  const held = new Map<number, Piece[]>();

  /** Hands over a block's text. Returns it, if it has a number that no one piece had whole. */
  function release(contentIndex: number): string | undefined {
    const pieces = held.get(contentIndex) ?? [];
    held.delete(contentIndex);
    if (!pieces[0]) return undefined;
    const texts = pieces.map(({ delta }) => delta);
    const delta = numbers?.join(texts) ?? texts.join("");
    assembler.push({ ...pieces[0], delta });
    return delta === texts.join("") ? undefined : delta;
  }

  for (const delta of deltas) {
    if (isPiece(delta)) {
      const pieces = held.get(delta.contentIndex) ?? [];
      held.set(delta.contentIndex, pieces);
      pieces.push(delta);
      continue;
    }
    if (delta.type === "done" || delta.type === "error") {
      for (const index of held.keys()) release(index);
    } else if (delta.type !== "start") {
      const text = release(delta.contentIndex);
      if (text && delta.type === "toolcall_end" && delta.toolCall && !callsAreStated) {
        delta.toolCall.arguments = parseArguments(text) ?? delta.toolCall.arguments;
      }
    }
    assembler.push(delta);
  }
  return assembler.finish();
}

function isPiece(delta: StreamDelta): delta is Piece {
  return delta.type.endsWith("_delta");
}
