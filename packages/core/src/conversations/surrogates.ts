import type { Message } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { type Block, isSigned } from "./blocks.js";
import type { Fault } from "./rules.js";
import { toWellFormed } from "./well-formed.js";

/** Mends lone surrogates in the parts of a message that a provider is sent. */
export function mendMessage(message: Message, path: Path, faults: Fault[]): Message {
  let mended = message;
  if (message.role === "toolResult") {
    mended = mendKeys(message, ["toolCallId", "toolName"], path, faults);
  } else if (message.role === "system") {
    mended = mendKeys(message, ["sections", "toolsAdded", "toolsRemoved"], path, faults);
  }

  const { content } = message;
  if (typeof content === "string") return mendKeys(mended, ["content"], path, faults);
  const before = faults.length;
  const blocks = content.map((block, at) => mendBlock(block, [...path, "content", at], faults));
  return faults.length === before ? mended : ({ ...mended, content: blocks } as Message);
}

function mendBlock(block: Block, path: Path, faults: Fault[]): Block {
  if (block.type === "toolCall") {
    // No signature covers the id, which must go on matching its result's.
    return mendKeys(block, isSigned(block) ? ["id"] : ["id", "name", "arguments"], path, faults);
  }
  if (block.type === "image" || isSigned(block)) return block;
  return block.type === "text"
    ? mendKeys(block, ["text"], path, faults)
    : mendKeys(block, ["thinking"], path, faults);
}

/** Mends lone surrogates anywhere under `keys`. Returns `object` itself if there are none. */
export function mendKeys<T extends object>(
  object: T,
  keys: (keyof T & string)[],
  path: Path,
  faults: Fault[],
): T {
  let mended = object;
  for (const key of keys) {
    const value = toWellFormed(object[key], (inner) => {
      faults.push({ code: "lone_surrogate", path: [...path, key, ...inner] });
    });
    if (value !== object[key]) mended = { ...mended, [key]: value };
  }
  return mended;
}
