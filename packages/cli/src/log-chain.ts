import type { Message } from "@turnwire/types/chat";
import type { LogEntry } from "@turnwire/types/log";
import { MessageSchema } from "@turnwire/validators/chat";
import { describeValue } from "@turnwire/validators/internal";
import type { Parsed } from "./conversation-input.js";
import type { Input } from "./read/input.js";
import type { Terminal } from "./write/terminal.js";

type Entry = Parsed<Exclude<LogEntry, { type: "session" }>>;

/** The chat messages on the branch that a log ends in. Notes on `terminal` what that leaves out. */
export function chatMessagesOf(
  log: readonly Parsed<LogEntry>[],
  input: Input,
  terminal: Terminal,
): Parsed<Message>[] {
  const entries = log.filter((entry): entry is Entry => entry.data.type !== "session");
  // Version 1 has no ids, and so no branches.
  const hasIds = entries.some(({ data }) => data.id !== undefined);
  const branch = hasIds ? lastBranch(entries, input, terminal) : entries;

  const messages: Parsed<Message>[] = [];
  const skipped = new Map([
    ["session", log.length - entries.length],
    ["on other branches", entries.length - branch.length],
  ]);
  for (const { record, data } of branch) {
    const message = data.type === "message" ? data.message : undefined;
    const kind = message ? `${message.role} message` : data.type;
    if (MessageSchema.is(message)) messages.push({ record, data: message });
    else skipped.set(kind, (skipped.get(kind) ?? 0) + 1);
  }

  const kinds = [...skipped].filter(([, amount]) => amount > 0);
  if (kinds.length > 0) {
    const list = kinds.map(([kind, amount]) => `${amount} ${kind}`).join(", ");
    const share = `${log.length - messages.length} of ${log.length}`;
    terminal.note(`${input.name}: skipped ${share} entries: ${list}`);
  }
  return messages;
}

/** The last entry and its ancestors, oldest first. */
function lastBranch(entries: readonly Entry[], input: Input, terminal: Terminal): Entry[] {
  const byId = new Map(entries.map((entry) => [entry.data.id, entry]));
  const branch = new Set<Entry>();
  for (let entry = entries.at(-1); entry; ) {
    branch.add(entry);
    const { parentId } = entry.data;
    if (typeof parentId !== "string") break;
    const parent = byId.get(parentId);
    const id = describeValue(parentId);
    if (!parent) {
      const place = `${input.name}:${entry.record.line}`;
      terminal.note(`${place}: the parent ${id} is not in the log, so the branch starts here`);
    } else if (branch.has(parent)) {
      const message = `parentId: the entry ${id} is its own ancestor`;
      throw input.error(entry.record, [{ code: "invalid_value", path: ["parentId"], message }]);
    }
    entry = parent;
  }
  return [...branch].reverse();
}
