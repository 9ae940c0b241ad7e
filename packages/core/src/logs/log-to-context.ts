import type { Context, Message } from "@turnwire/types/chat";
import type {
  CompactionEntry,
  ContextEditEntry,
  LogEntry,
  LogEntryInput,
  LogEntrySnake,
  LogMessage,
} from "@turnwire/types/log";
import { ContextSchema } from "@turnwire/validators/chat";
import { isRecord } from "@turnwire/validators/internal";
import { LogEntrySchema, LogMessageSchema } from "@turnwire/validators/log";
import { type Converted, createLoss } from "../loss.js";
import { parseAt } from "../parse-at.js";
import { type BranchEntry, findBranch } from "./branch.js";
import { messagesOfEntry, toChatMessage } from "./entry-messages.js";
import { fillNullContent } from "./null-content.js";

/** A message of the context, and the position of the entry that it came from. */
export interface SentMessage {
  readonly message: Message;
  readonly index: number;
}

interface Edit {
  readonly entry: ContextEditEntry;
  readonly index: number;
}

/**
 * What the model last saw of an agent log, as pi builds it: the current branch, with its last
 * compaction, its branch summaries and its context edits applied. Entries may be in either spelling.
 * Each message that is left out or replaced is a loss, whose path is its entry's position.
 * Throws `ValidationError` for a malformed entry.
 */
export function logToContext(entries: Iterable<LogEntryInput | LogEntrySnake>): Converted<Context> {
  const log = Array.from(entries, (entry, index) =>
    parseAt(LogEntrySchema, fillNullContent(entry), [index]),
  );
  const { value, losses } = sentMessages(log);
  const messages = value.map(({ message }) => message);
  return { value: { ...ContextSchema.parse({}), messages }, losses };
}

/** As `logToContext`, for parsed entries, and with the source of each message. */
export function sentMessages(log: readonly LogEntry[]): Converted<SentMessage[]> {
  const { current, others, losses } = findBranch(log);
  const leaveOut = (items: BranchEntry[], reason: string): void => {
    for (const { entry, index } of items) {
      if (messagesOfEntry(entry).length > 0)
        losses.push(createLoss("dropped_content", [index], reason));
    }
  };
  const kept = applyCompaction(current);
  const isKept = new Set(kept);
  leaveOut(others, "on another branch");
  leaveOut(
    current.filter((item) => !isKept.has(item)),
    "replaced by a compaction's summary",
  );

  // Of several edits of one entry, the map keeps the last.
  const edits = new Map<string | undefined, Edit>(
    kept.flatMap(({ entry, index }) =>
      entry.type === "context_edit" ? [[entry.targetId, { entry, index }]] : [],
    ),
  );
  const value = kept.flatMap((item) =>
    messagesOfEntry(item.entry).flatMap((original) => {
      const { message, reason } = applyEdit(original, edits.get(item.entry.id));
      if (reason) leaveOut([item], reason);
      return message ? [{ message: toChatMessage(message), index: item.index }] : [];
    }),
  );
  return { value, losses: losses.sort((a, b) => Number(a.path[0]) - Number(b.path[0])) };
}

/** The last compaction, then the earlier entries that it keeps, then all that follow it. */
function applyCompaction(branch: BranchEntry[]): BranchEntry[] {
  const at = branch.findLastIndex(({ entry }) => entry.type === "compaction");
  const compaction = branch[at];
  if (compaction?.entry.type !== "compaction") return branch;
  const first = branch.findIndex(isFirstKeptBy(compaction.entry));
  // The compaction restates the instructions, and its summary covers earlier summaries.
  const kept = branch
    .slice(first < 0 ? at : first, at)
    .filter(({ entry }) => entry.type !== "compaction")
    .filter(({ entry }) => entry.type !== "message" || entry.message.role !== "system");
  return [compaction, ...kept, ...branch.slice(at + 1)];
}

function isFirstKeptBy(compaction: CompactionEntry): (item: BranchEntry) => boolean {
  const { firstKeptEntryId, firstKeptEntryIndex } = compaction;
  return firstKeptEntryId === undefined
    ? ({ index }) => index === firstKeptEntryIndex
    : ({ entry }) => entry.id === firstKeptEntryId;
}

const EDITABLE_ROLES: readonly LogMessage["role"][] = [
  "user",
  "assistant",
  "toolResult",
  "custom",
  "hookMessage",
];

/** The message that the model sees instead, if any, and the reason if that is not the original. */
function applyEdit(
  message: LogMessage,
  edit: Edit | undefined,
): { message?: LogMessage; reason?: string } {
  if (message.role === "bashExecution" && message.excludeFromContext) {
    return { reason: "excluded from the context by the user" };
  }
  if (!edit) return { message };
  const { replacement } = edit.entry;
  if (replacement === null) return { reason: "removed by a context edit" };
  if (!EDITABLE_ROLES.includes(message.role)) return { message };

  let content = isRecord(replacement) ? replacement.content : undefined;
  const takesString = message.role !== "assistant" && message.role !== "toolResult";
  if (typeof content === "string" && !takesString) content = [{ type: "text", text: content }];
  return {
    message: parseAt(LogMessageSchema, { ...message, content }, [edit.index, "replacement"]),
    reason: "replaced by a context edit",
  };
}
