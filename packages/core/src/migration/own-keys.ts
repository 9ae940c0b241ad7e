import type { Schema } from "@turnwire/validators";
import * as chat from "@turnwire/validators/chat";
import { getOwn, isRecord } from "@turnwire/validators/internal";
import { ADDED_KEYS, type GrownType, TYPES_BY_TAG } from "./added-keys.js";
import { type Fields, nameIn, spellingsOf } from "./spelling.js";

export function typeOfTag(tag: unknown): GrownType | undefined {
  return getOwn(TYPES_BY_TAG, String(tag)) as GrownType | undefined;
}

/** Renames each key of the user's own whose name the type has since taken, unless its value fits. */
export function renameOwnKeys<T>(record: T, type: GrownType | undefined): T {
  if (!type || !isRecord(record)) return record;
  const hasAddedKey = ADDED_KEYS[type].some((key) => nameIn(record, key));
  if (!hasAddedKey || SCHEMAS[type].safeParse(record).success) return record;
  let renamed: Fields = record;
  for (const key of ADDED_KEYS[type]) {
    const fitting: Fields = {};
    for (const name of spellingsOf(key).filter((each) => record[each] != null)) {
      if (fits(type, { ...fitting, [name]: record[name] })) fitting[name] = record[name];
      else renamed = markAsOwn(renamed, name);
    }
  }
  return renamed as T;
}

export function markAsOwn(record: Fields, name: string): Fields {
  const { [name]: value, ...rest } = record;
  let free = `own_${name}`;
  while (Object.hasOwn(record, free)) free = `own_${free}`;
  return { ...rest, [free]: value };
}

function fits(type: GrownType, keys: Fields): boolean {
  const schema: Schema<unknown, unknown, unknown> = SCHEMAS[type];
  const { issues = [] } = schema.safeParse(keys);
  return !issues.some(({ path: [key] }) => Object.hasOwn(keys, String(key)));
}

// Named one by one, so that a bundle holds only these.
const SCHEMAS = {
  AssistantMessage: chat.AssistantMessageSchema,
  Context: chat.ContextSchema,
  ImageContent: chat.ImageContentSchema,
  MessageMeta: chat.MessageMetaSchema,
  SystemMessage: chat.SystemMessageSchema,
  TextContent: chat.TextContentSchema,
  TextEndDelta: chat.TextEndDeltaSchema,
  TextStartDelta: chat.TextStartDeltaSchema,
  ThinkingContent: chat.ThinkingContentSchema,
  ThinkingEndDelta: chat.ThinkingEndDeltaSchema,
  ThinkingStartDelta: chat.ThinkingStartDeltaSchema,
  Tool: chat.ToolSchema,
  ToolCall: chat.ToolCallSchema,
  ToolCallEndDelta: chat.ToolCallEndDeltaSchema,
  ToolCallStartDelta: chat.ToolCallStartDeltaSchema,
  ToolResultMessage: chat.ToolResultMessageSchema,
  Usage: chat.UsageSchema,
  UserMessage: chat.UserMessageSchema,
};
