// Repair moves, adds and removes messages. So that later losses still point into the caller's
// conversation, each message and part carries its path under a symbol, which copies keep.
import type { Context } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";

const PATH = Symbol("path");

interface Located {
  [PATH]?: Path;
}

/** Changes `context`, which must be the planner's own copy. */
export function notePaths({ messages }: Context): void {
  for (const [index, message] of messages.entries()) {
    (message as Located)[PATH] = ["messages", index];
    for (const key of ["content", "extraParts"] as const) {
      const parts = message[key];
      if (typeof parts !== "object") continue;
      for (const [position, part] of parts.entries()) {
        (part as Located)[PATH] = ["messages", index, key, position];
      }
    }
  }
}

/** `fallback` is for what repair made. */
export function pathOf(value: object, fallback: Path): Path {
  return (value as Located)[PATH] ?? fallback;
}
