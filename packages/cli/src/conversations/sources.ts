import type { Context, Message } from "@turnwire/types/chat";
import type { LogEntry } from "@turnwire/types/log";
import { DataError } from "../errors.js";
import type { FileProblem } from "../problem.js";
import { HeldRecords } from "../read/held-records.js";
import type { Input } from "../read/input.js";
import type { FileRecord } from "../read/record.js";
import { type ItemType, NOT_A_CONVERSATION, parseItem, recognizeItem } from "./items.js";

export interface ContextSource {
  readonly shape: "context";
  readonly record: FileRecord;
  readonly context: Context;
}

export interface MessagesSource {
  readonly shape: "messages";
  readonly records: FileRecord[];
  readonly messages: Message[];
}

export interface LogSource {
  readonly shape: "log";
  readonly records: FileRecord[];
  readonly entries: LogEntry[];
}

/** One conversation as a file holds it. `records[i]` is the source of the `i`th message or entry. */
export type ConversationSource = ContextSource | MessagesSource | LogSource;

/**
 * The conversations of a file: one for each Context, or else one for the whole list or log. The
 * first record decides which. Bad records go to `onProblems`, or else throw a `DataError`.
 */
export async function* readSources(
  input: Input,
  onProblems?: (problems: FileProblem[]) => Promise<void>,
): AsyncGenerator<ConversationSource, void> {
  const records: FileRecord[] = [];
  const messages: Message[] = [];
  const entries: LogEntry[] = [];
  const faults: FileProblem[][] = [];
  const held = new HeldRecords(input, "the conversation");
  let type: ItemType | undefined;
  for await (const record of input.records()) {
    type ??= recognizeItem(record);
    if (!type && !record.problem) throw input.error(record, [NOT_A_CONVERSATION]);
    if (type !== "chat/Context") held.add(record);
    const { data: item, problems } = parseItem(input, record, type);
    if (problems) {
      if (onProblems) await onProblems(problems);
      else if (type === undefined || type === "chat/Context") throw new DataError(problems);
      else faults.push(problems);
    } else if (item.type === "chat/Context") yield { shape: "context", record, context: item.data };
    else {
      records.push(record);
      if (item.type === "chat/Message") messages.push(item.data);
      else entries.push(item.data);
    }
  }
  if (faults.length > 0) throw new DataError(faults.flat());
  if (type === "log/LogEntry") yield { shape: "log", records, entries };
  else if (type !== "chat/Context") yield { shape: "messages", records, messages };
}
