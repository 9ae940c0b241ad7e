import { fillNullContent } from "@turnwire/core/internal";
import type { Context, Message } from "@turnwire/types/chat";
import type { LogEntry } from "@turnwire/types/log";
import type { Schema } from "@turnwire/validators";
import { ContextSchema, MessageSchema } from "@turnwire/validators/chat";
import { isRecord } from "@turnwire/validators/internal";
import { LogEntrySchema } from "@turnwire/validators/log";
import { recognizeType } from "../find-type.js";
import { type AnyProblem, recordProblem } from "../problem.js";
import type { Checked, Input } from "../read/input.js";
import type { FileRecord } from "../read/record.js";
import { findForeignContent } from "./foreign-content.js";

export const CONVERSATION_HELP =
  "a Context, a list of messages (a JSON array or JSON Lines) or an agent log; - is standard input";

/** A parsed record of a file that holds conversations. */
export type Item =
  | { readonly type: "chat/Context"; readonly data: Context }
  | { readonly type: "chat/Message"; readonly data: Message }
  | { readonly type: "log/LogEntry"; readonly data: LogEntry };

export type ItemType = Item["type"];

interface ItemReader {
  readonly schema: Schema<Item["data"], unknown, unknown>;
  findForeign(value: Record<string, unknown>): AnyProblem[];
}

const READERS: Readonly<Record<ItemType, ItemReader>> = {
  "chat/Context": {
    schema: ContextSchema,
    findForeign: ({ messages }) =>
      Array.isArray(messages)
        ? messages.flatMap((message, at) => findForeignContent(message, ["messages", at]))
        : [],
  },
  "chat/Message": { schema: MessageSchema, findForeign: (value) => findForeignContent(value, []) },
  "log/LogEntry": {
    schema: LogEntrySchema,
    findForeign: ({ message }) => findForeignContent(message, ["message"]),
  },
};

export const NOT_A_CONVERSATION: AnyProblem = recordProblem(
  "invalid_value",
  `expected a Context (with "messages"), a message (with "role") or an agent log; "turnwire import" reads a provider's format`,
);

export function recognizeItem({ value }: FileRecord): ItemType | undefined {
  const type = recognizeType(value);
  return type !== undefined && type in READERS ? (type as ItemType) : undefined;
}

/** Parses a record as `type`, in either spelling, and refuses messages of another format. */
export function parseItem(input: Input, record: FileRecord, type?: ItemType): Checked<Item> {
  const refuse = (problems: AnyProblem[]): Checked<never> => ({
    problems: input.locate(record, problems),
  });
  if (record.problem) return refuse([record.problem]);
  // `ContextSchema` alone would take any stray object for an empty Context.
  if (!type || (type === "chat/Context" && recognizeItem(record) !== type)) {
    return refuse([NOT_A_CONVERSATION]);
  }
  const { schema, findForeign } = READERS[type];
  const foreign = isRecord(record.value) ? findForeign(record.value) : [];
  if (foreign.length > 0) return refuse(foreign);
  const value = type === "log/LogEntry" ? fillNullContent(record.value) : record.value;
  const result = input.safeParse({ ...record, value }, schema);
  return result.problems ? result : { data: { type, data: result.data } as Item };
}
