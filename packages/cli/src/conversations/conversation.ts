import type { Context, Message } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { ContextSchema } from "@turnwire/validators/chat";
import { type AnyProblem, type FileProblem, withPath } from "../problem.js";
import type { Input } from "../read/input.js";
import type { FileRecord } from "../read/record.js";
import type { Terminal } from "../write/terminal.js";
import { type LogOptions, LogReader } from "./logs.js";
import { type ConversationSource, readSources } from "./sources.js";
import { pathSpeller } from "./spelling.js";

/** A conversation as a Context, and the way back to the file. */
export interface Conversation {
  readonly shape: ConversationSource["shape"];
  readonly context: Context;
  /** The same as the file has it: shaped like a Context, but unparsed and in its own spelling. */
  readonly written: { messages?: unknown[] | null };
  /** The record that a path into `written` leads to, and the path within that record. */
  findRecord(path: Path): [FileRecord, Path];
}

/**
 * The conversations of a file. Of a log that is what the model would be sent, or with `asRecorded`
 * its current branch; what is left out is noted on `terminal`. Bad data throws a `DataError`.
 */
export async function* readConversations(
  input: Input,
  terminal: Terminal,
  { asRecorded = false }: LogOptions,
): AsyncGenerator<Conversation, void> {
  for await (const source of readSources(input)) {
    if (source.shape === "context") {
      const { shape, context, record } = source;
      yield {
        shape,
        context,
        written: record.value as object,
        findRecord: (path) => [record, path],
      };
    } else if (source.shape === "messages") {
      const written = source.records.map(({ value }) => value);
      yield listOf("messages", source.messages, written, source.records);
    } else {
      const reader = new LogReader(input, source, terminal);
      const found = await (asRecorded ? reader.recordedMessages() : reader.messagesAsSent());
      yield listOf(
        "log",
        found.map(({ message }) => message),
        found.map((each) => reader.asWritten(each)),
        found.map(({ index }) => source.records[index] as FileRecord),
      );
    }
  }
}

function listOf(
  shape: "messages" | "log",
  messages: Message[],
  written: unknown[],
  records: FileRecord[],
): Conversation {
  return {
    shape,
    context: { ...ContextSchema.parse({}), messages },
    written: { messages: written },
    findRecord: ([, index, ...inMessage]) => [
      records[Number(index)] ?? { line: 1 },
      shape === "log" ? ["message", ...inMessage] : inMessage,
    ],
  };
}

/** Gives problems, whose paths lead into `conversation.context`, their line and the file's spelling. */
export function locateInConversation(
  input: Input,
  conversation: Conversation,
  problems: readonly AnyProblem[],
): FileProblem[] {
  const spell = pathSpeller(conversation.context, conversation.written);
  const byRecord = new Map<FileRecord, { spelled: AnyProblem[]; inRecord: AnyProblem[] }>();
  for (const problem of problems) {
    const path = spell(problem.path);
    const [record, inner] = conversation.findRecord(path);
    const group = byRecord.get(record) ?? { spelled: [], inRecord: [] };
    byRecord.set(record, group);
    group.spelled.push(withPath(problem, path));
    group.inRecord.push(withPath(problem, inner));
  }
  // All of a record's problems at once, since finding lines takes a pass over its text.
  return [...byRecord].flatMap(([record, { spelled, inRecord }]) =>
    input.locate(record, inRecord).map((located, index) => ({ ...located, ...spelled[index] })),
  );
}
