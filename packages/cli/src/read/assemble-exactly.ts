import { createAssembler } from "@turnwire/core";
import { parseArguments } from "@turnwire/providers/formats";
import type { AssistantMessage, StreamDelta } from "@turnwire/types/chat";
import type { LongNumbers } from "./long-numbers.js";

/** Builds a provider's reply, in which a long number that deltas split keeps its digits. */
export function assembleExactly(
  deltas: Iterable<StreamDelta>,
  numbers?: LongNumbers,
): AssistantMessage {
  const assembler = createAssembler();
  const held = new Map<number, string[]>();
  /** Hands over a call's text. Returns it, if it has a number that no one piece had whole. */
  const release = (contentIndex: number): string | undefined => {
    const pieces = held.get(contentIndex) ?? [];
    held.delete(contentIndex);
    const delta = numbers?.join(pieces) ?? pieces.join("");
    assembler.push({ type: "toolcall_delta", contentIndex, delta });
    return delta === pieces.join("") ? undefined : delta;
  };
  for (const delta of deltas) {
    if (delta.type === "toolcall_start") held.set(delta.contentIndex, []);
    else if (delta.type === "toolcall_delta") {
      held.get(delta.contentIndex)?.push(delta.delta);
      continue;
    } else if (delta.type === "toolcall_end") {
      const text = release(delta.contentIndex);
      const exact = text && parseArguments(text);
      if (exact && delta.toolCall) delta.toolCall.arguments = exact;
    } else if (delta.type === "error") for (const index of held.keys()) release(index);
    assembler.push(delta);
  }
  return assembler.finish();
}
