import { isRecord } from "@turnwire/validators/internal";

const ROLES: readonly unknown[] = ["system", "user", "assistant", "toolResult"];

/** An unparsed entry with null content made empty. Old logs have it, and pi reads it so. */
export function fillNullContent<T>(entry: T): T {
  if (!isRecord(entry)) return entry;
  if (entry.type === "custom_message" && entry.content === null) return { ...entry, content: [] };
  const { message } = entry;
  if (!isRecord(message) || message.content !== null || !ROLES.includes(message.role)) return entry;
  return { ...entry, message: { ...message, content: message.role === "system" ? "" : [] } };
}
