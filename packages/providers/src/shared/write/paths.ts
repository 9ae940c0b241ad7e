// Repair moves, adds and removes messages. So that later losses still point into the caller's
// conversation, each message and part then carries its path under a symbol, which copies keep.
import type { Context, Message } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";

const PATH = Symbol("path");

interface Located {
  [PATH]?: Path;
}

export function withPaths(context: Context): Context {
  const messages = context.messages.map((message, index) => {
    const located: Message & Located = { ...message, [PATH]: ["messages", index] };
    for (const key of ["content", "extraParts"] as const) {
      const parts = message[key];
      if (typeof parts !== "object") continue;
      const locate = (part: object, position: number): Located => ({
        ...part,
        [PATH]: ["messages", index, key, position],
      });
      Reflect.set(located, key, parts.map(locate));
    }
    return located;
  });
  return { ...context, messages };
}

/** Undefined for what repair made. */
export function pathOf(value: object): Path | undefined {
  return (value as Located)[PATH];
}
