import type { Part } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { parseArguments, storeParts } from "@turnwire/core/internal";
import type {
  FilePart,
  Message,
  ProviderPart,
  ToolCall,
  ToolResultMessage,
} from "@turnwire/types/chat";
import { AssistantMessageSchema, ToolResultMessageSchema } from "@turnwire/validators/chat";
import { asObject, describeValue, isRecord } from "@turnwire/validators/internal";
import { findKey, withoutUndefined } from "../shared/fields.js";
import { FORMAT } from "./attributes.js";
import { reportUnreadKeys } from "./span-reader.js";

type Role = Exclude<Message["role"], "toolResult">;

/** A tool's message holds results. Any other part of it is read as the user's. */
const ROLES: ReadonlyMap<string, Role> = new Map([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["tool", "user"],
  ["assistant", "assistant"],
  ["model", "assistant"],
]);

/** For each type of part that holds text or a file: the key that holds it. */
const BODY_KEYS: ReadonlyMap<unknown, string> = new Map([
  ["text", "content"],
  ["blob", "content"],
  ["uri", "uri"],
  ["file", "file_id"],
]);

/** Reads the messages of one span. It remembers the calls, since a result need not name its tool. */
export class MessageReader {
  readonly #toolNames = new Map<string, string>();

  /** Each tool result in a message becomes a message of its own, in its place. */
  readMessage(message: Field): Message[] {
    const role = this.#readRole(message.get("role"));
    const groups: (Part[] | ToolResultMessage)[] = [];
    for (const part of message.get("parts").objects()) {
      const last = groups.at(-1);
      if (typeOf(part) === "tool_call_response") groups.push(this.#readResult(part));
      else if (Array.isArray(last)) last.push(this.readPart(part, role));
      else groups.push([this.readPart(part, role)]);
    }
    reportUnreadKeys(message);
    return (groups.length > 0 ? groups : [[]]).map((group) =>
      Array.isArray(group) ? messageOf(role, group) : group,
    );
  }

  readPart(part: Field, role: Message["role"]): Part {
    const known = this.#readKnownPart(part, role);
    if (!known) return { type: "provider", format: FORMAT, kind: typeOf(part), data: part.value };
    reportUnreadKeys(part);
    return known;
  }

  #readRole(source: Field): Role {
    const role = ROLES.get(source.string());
    if (role) return role;
    const reason = `the role ${describeValue(source.value)} is read as "user"`;
    source.lose("rewritten", reason);
    return "user";
  }

  #readKnownPart(part: Field, role: Message["role"]): Part | undefined {
    const type = typeOf(part);
    const bodyKey = BODY_KEYS.get(type);
    if (bodyKey) {
      const body = part.get(bodyKey).string();
      return type === "text" ? { type, text: body } : readFile(part, type, body);
    }
    if (role === "assistant" && type === "tool_call") return this.#readCall(part);
    if (role === "assistant" && type === "reasoning") {
      return { type: "thinking", thinking: part.get("content").string() };
    }
    return readProviderPart(part, type);
  }

  #readCall(part: Field): ToolCall {
    const id = part.get("id").optional?.string() ?? "";
    const name = part.get("name").string();
    this.#toolNames.set(id, name);
    const argumentsError = part.get("arguments_error").optional?.string();
    if (argumentsError !== undefined)
      return { type: "toolCall", id, name, arguments: {}, argumentsError };
    const value = part.get("arguments").take() ?? {};
    const parsed = isRecord(value) ? { arguments: value } : parseArguments(textOf(value));
    return { type: "toolCall", id, name, ...parsed };
  }

  #readResult(part: Field): ToolResultMessage {
    const toolCallId = part.get("id").optional?.string() ?? "";
    // The conventions' schema says `response`, and their examples `result`.
    const key = ["response", "result"].find((each) => asObject(part.value)[each] !== undefined);
    if (!key) return part.get("response").fail("missing_key", "expected a value, got nothing");
    const response = part.get(key);
    response.take();
    const result = ToolResultMessageSchema.parse({
      toolCallId,
      toolName: part.get("name").optional?.string() ?? this.#toolNames.get(toolCallId) ?? "",
      isError: part.get("is_error").take() === true,
    });
    reportUnreadKeys(part);
    const parts = isPartList(response.value)
      ? response.objects().map((item) => this.readPart(item, "toolResult"))
      : [textOf(response.value ?? null)];
    return storeParts<Message>(result, parts) as ToolResultMessage;
  }
}

function messageOf(role: Role, parts: Part[]): Message {
  const stopReason = parts.some(({ type }) => type === "toolCall") ? "toolUse" : "stop";
  const empty: Message =
    role === "assistant"
      ? AssistantMessageSchema.parse({ stopReason })
      : { role, content: [], timestamp: 0 };
  return storeParts<Message>(empty, parts);
}

function typeOf(part: Field): string {
  return part.get("type").string();
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function readFile(part: Field, type: string, body: string): Part {
  const modality = part.get("modality").optional?.string() ?? "";
  const anyOfModality = ["image", "audio", "video"].includes(modality)
    ? `${modality}/*`
    : undefined;
  const mimeType = part.get("mime_type").optional?.string() ?? anyOfModality;
  if (type === "blob" && mimeType?.startsWith("image/"))
    return { type: "image", data: body, mimeType };
  const source =
    type === "blob" ? { data: body } : type === "uri" ? { url: body } : { fileId: body };
  return withoutUndefined<FilePart>({ type: "file", mimeType, ...source });
}

/** Turnwire writes a provider part's keys under the key that is named like the part's type. */
function readProviderPart(part: Field, type: string): ProviderPart | undefined {
  if (!holdsProviderPart(part.value)) return undefined;
  const details = part.get(type);
  part.skip(["id", "name", type]);
  return withoutUndefined({
    type: "provider",
    format: details.get("format").string(),
    kind: details.get("type").string(),
    data: asObject(details.value).data,
    provider: details.get("provider").optional?.string(),
  });
}

function holdsProviderPart(value: unknown): boolean {
  const part = asObject(value);
  const details = asObject(part[String(part.type)]);
  return (
    typeof details.type === "string" && typeof details.format === "string" && "data" in details
  );
}

/** A response may be any JSON. It is read as parts only if every item is plainly one. */
function isPartList(response: unknown): boolean {
  return (
    Array.isArray(response) &&
    response.every((item) => {
      const part = asObject(item);
      const bodyKey = BODY_KEYS.get(part.type);
      if (!bodyKey) return holdsProviderPart(part);
      const isDescribed = part.type === "text" || "modality" in part;
      return isDescribed && typeof part[findKey(part, bodyKey) ?? bodyKey] === "string";
    })
  );
}
