// Repair moves, adds and removes messages. So that later losses still point into the caller's
// conversation, each message and part then carries its path under a symbol, which copies keep.
import type { Context, Message } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";

const PATH = Symbol("path");

interface Located {
  [PATH]?: Path;
}

export function withPaths(context: Context): Context {
  if (context.messages.some(pathOf)) return context;
  const messages = context.messages.map((message, index) => {
    const located: Message & Located = { ...message, [PATH]: ["messages", index] };
    if (typeof message.content === "string") return located;
    const locate = (part: object, position: number): Located => ({
      ...part,
      [PATH]: ["messages", index, "content", position],
    });
    Reflect.set(located, "content", message.content.map(locate));
    return located;
  });
  return { ...context, messages };
}

/** Undefined for what repair made. */
export function pathOf(value: object): Path | undefined {
  return (value as Located)[PATH];
}
