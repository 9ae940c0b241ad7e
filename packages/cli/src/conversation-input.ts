import type { Context, Message } from "@turnwire/types/chat";
import type { Schema } from "@turnwire/validators";
import { ContextSchema, MessageSchema } from "@turnwire/validators/chat";
import { formatPath } from "@turnwire/validators/internal";
import { LogEntrySchema } from "@turnwire/validators/log";
import { DataError } from "./errors.js";
import type { Fault, Problem } from "./fault.js";
import { recognizeType } from "./find-type.js";
import { chatMessagesOf } from "./log-chain.js";
import type { Input } from "./read/input.js";
import type { FileRecord } from "./read/record.js";
import { spellPath } from "./spelling.js";
import type { Terminal } from "./write/terminal.js";

export const CONVERSATION_HELP =
  "a Context, a list of messages (a JSON array or JSON Lines) or an agent log; - is standard input";

/** A conversation, and the records that it was read from. */
export type Conversation = { readonly context: Context } & (
  | { readonly shape: "context"; readonly record: FileRecord }
  /** `records[i]` holds `context.messages[i]`: as its value, or in a log as its `message`. */
  | { readonly shape: "messages" | "log"; readonly records: readonly FileRecord[] }
);

export interface Parsed<T> {
  readonly record: FileRecord;
  readonly data: T;
}

const NOT_A_CONVERSATION: Problem = {
  code: "invalid_value",
  path: [],
  message: 'expected a Context (with "messages"), a message (with "role") or an agent log',
};

/**
 * The conversations of a file, in either spelling: one for each Context, or else one for the whole
 * list or log. What it skips of a log is noted on `terminal`. Bad data throws a `DataError`.
 */
export async function* readConversations(
  input: Input,
  terminal: Terminal,
): AsyncGenerator<Conversation, void> {
  const records: FileRecord[] = [];
  let type: string | undefined;
  for await (const record of input.records()) {
    type ??= recognizeType(record.value);
    if (type === "chat/Message" || type === "log/LogEntry") records.push(record);
    else if (record.problem) throw input.error(record, [record.problem]);
    else if (type === "chat/Context") {
      // `ContextSchema` alone would take any stray object for an empty Context.
      if (recognizeType(record.value) !== type) throw input.error(record, [NOT_A_CONVERSATION]);
      yield { shape: "context", record, context: input.parse(record, ContextSchema) };
    } else throw input.error(record, [NOT_A_CONVERSATION]);
  }
  if (type === "log/LogEntry") {
    const entries = parseAll(input, records, LogEntrySchema);
    yield listOf("log", chatMessagesOf(entries, input, terminal));
  } else if (type !== "chat/Context") {
    yield listOf("messages", parseAll(input, records, MessageSchema));
  }
}

function parseAll<T>(
  input: Input,
  records: readonly FileRecord[],
  schema: Schema<T, unknown, unknown>,
): Parsed<T>[] {
  const parsed: Parsed<T>[] = [];
  const faults: Fault[] = [];
  for (const record of records) {
    const result = input.safeParse(record, schema);
    if (result.faults) faults.push(...result.faults);
    else parsed.push({ record, data: result.data });
  }
  if (faults.length > 0) throw new DataError(faults);
  return parsed;
}

function listOf(shape: "messages" | "log", messages: readonly Parsed<Message>[]): Conversation {
  const context = { ...ContextSchema.parse({}), messages: messages.map(({ data }) => data) };
  return { shape, context, records: messages.map(({ record }) => record) };
}

/** The conversation as the file has it, shaped like a Context: unparsed, and in its own spelling. */
export function asWritten(conversation: Conversation): { messages?: unknown[] | null } {
  if (conversation.shape === "context") return conversation.record.value as object;
  const messages = conversation.records.map(({ value }) =>
    conversation.shape === "log" ? (value as { message: unknown }).message : value,
  );
  return { messages };
}

/** Gives problems, whose paths lead into `conversation.context`, their line and the file's spelling. */
export function placeProblems(
  input: Input,
  conversation: Conversation,
  problems: readonly Problem[],
): Fault[] {
  const written = asWritten(conversation);
  const byRecord = new Map<FileRecord, { spelled: Problem[]; inRecord: Problem[] }>();
  for (const { code, path: camelPath, message: camelMessage } of problems) {
    const path = spellPath(camelPath, written);
    const message = camelMessage.replace(formatPath(camelPath), () => formatPath(path));
    const [record, inner] = findRecord(conversation, path);
    const group = byRecord.get(record) ?? { spelled: [], inRecord: [] };
    byRecord.set(record, group);
    group.spelled.push({ code, path, message });
    group.inRecord.push({ code, path: inner, message });
  }
  // All of a record's problems at once, since finding lines takes a pass over its text.
  return [...byRecord].flatMap(([record, { spelled, inRecord }]) =>
    input.faults(record, inRecord).map((fault, index) => ({ ...fault, ...spelled[index] })),
  );
}

function findRecord(
  conversation: Conversation,
  path: Problem["path"],
): [FileRecord, Problem["path"]] {
  if (conversation.shape === "context") return [conversation.record, path];
  const [, index, ...inMessage] = path;
  const record = conversation.records[Number(index)] ?? { line: 1 };
  return [record, conversation.shape === "log" ? ["message", ...inMessage] : inMessage];
}
