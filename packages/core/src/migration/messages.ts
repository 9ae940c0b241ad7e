import { asObject, isRecord } from "@turnwire/validators/internal";
import { type ExtraPart, takeExtraParts, withExtraParts } from "./extra-parts.js";
import { renameOwnKeys, typeOfTag } from "./own-keys.js";
import { type Fields, readKey, updateItems, updateKey } from "./spelling.js";

export function migrateContext(context: Fields): Fields {
  const renamed = updateKey(renameOwnKeys(context, "Context"), "tools", migrateTools);
  return updateKey(renamed, "messages", (messages) => updateItems(messages, migrateMessage));
}

export function migrateLogEntry(entry: Fields): Fields {
  const migrated = updateKey(entry, "usage", migrateUsage);
  switch (entry.type) {
    case "message":
      return updateKey(migrated, "message", migrateMessage);
    case "compaction":
      return updateKey(migrated, "systemMessage", (message) => migrateMessage(message, "system"));
    case "custom_message":
      return migrateContent(migrated);
    case "context_edit":
      return updateKey(migrated, "replacement", (to) => (isRecord(to) ? migrateContent(to) : to));
    default:
      return migrated;
  }
}

export function migrateMessage(message: unknown, role?: string): unknown {
  return isRecord(message) ? withExtraParts(...splitMessage(message, role)) : message;
}

/** A message that is migrated but for its extra parts, and those parts. */
export function splitMessage(
  message: Fields,
  role = message.role ?? "assistant",
): [rest: Fields, parts: ExtraPart[] | undefined] {
  const type = typeOfTag(role);
  let migrated = migrateContent(renameOwnKeys(message, type));
  // The agent's own roles have gained no keys.
  if (!type) return [migrated, undefined];
  if (role === "system") migrated = updateKey(migrated, "toolsAdded", migrateTools);
  if (role === "system") migrated = updateKey(migrated, "content", tagTexts);
  if (role === "assistant" || role === "toolResult")
    migrated = updateKey(migrated, "usage", migrateUsage);
  return takeExtraParts(role === "toolResult" ? migrateApproval(migrated) : migrated);
}

export function migratePart(part: unknown): unknown {
  return renameOwnKeys(part, typeOfTag(asObject(part).type));
}

export function migrateUsage(usage: unknown): unknown {
  return renameOwnKeys(usage, "Usage");
}

function migrateContent(holder: Fields): Fields {
  return updateKey(holder, "content", (content) => updateItems(content, migratePart));
}

function migrateTools(tools: unknown): unknown {
  return updateItems(tools, (tool) => renameOwnKeys(tool, "Tool"));
}

/** A system message held only text, so its items could leave out `type`. */
function tagTexts(content: unknown): unknown {
  return updateItems(content, (item) =>
    isRecord(item) && item.type == null ? migratePart({ ...item, type: "text" }) : item,
  );
}

/** Version 2 stored an approved MCP request as any result without `isError`. */
function migrateApproval(result: Fields): Fields {
  const hints = asObject(asObject(readKey(result, "providerData"))["openai-responses"]);
  const isOldApproval = hints["~type"] === "mcp_approval_response" && !hints["~json"];
  if (!isOldApproval || readKey(result, "isError")) return result;
  const texts = (Array.isArray(result.content) ? result.content : []).map(asObject);
  const reason = texts.flatMap(({ text }) => text ?? []).join("\n");
  const text = JSON.stringify({ approve: true, ...(reason && { reason }) });
  const content = [{ type: "text", text }, ...texts.filter(({ type }) => type !== "text")];
  return updateKey({ ...result, content }, "providerData", (data) => ({
    ...asObject(data),
    "openai-responses": { ...hints, "~json": true },
  }));
}
