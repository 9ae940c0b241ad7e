import type { Part } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { type ParsedArguments, parseArguments } from "@turnwire/core/internal";
import type { ProviderPart, ToolCall } from "@turnwire/types/chat";
import type { Schema } from "@turnwire/validators";
import {
  FilePartSchema,
  ImageContentSchema,
  ProviderPartSchema,
  TextContentSchema,
  ThinkingContentSchema,
  ToolCallSchema,
} from "@turnwire/validators/chat";
import { isRecord } from "@turnwire/validators/internal";
import type { Fields } from "../shared/fields.js";
import { readCitations } from "./citations.js";
import { readFile } from "./files.js";
import { CITED, DYNAMIC } from "./hints.js";
import {
  applyDifference,
  CUSTOM_KINDS,
  FORMAT,
  METADATA_KEY,
  readMetadata,
  withUIKeys,
} from "./metadata.js";

export const TOOL_PREFIX = "tool-";

/** The types of part that the SDK has and Turnwire does not. */
const UI_ONLY_TYPES = /^(data-|source-(url|document)$|reasoning-file$|custom$)/;

/** What a UI part stands for. `ui-only` and `unknown` parts have no counterpart. */
export type PartKind =
  | "text"
  | "reasoning"
  | "file"
  | "tool"
  | keyof typeof CUSTOM_KINDS
  | "step-start"
  | "steering-message"
  | "cited"
  | "ui-only"
  | "unknown";

export function kindOf(part: Field): PartKind {
  const type = part.get("type").string();
  if (type === "text" || type === "reasoning" || type === "file") return type;
  if (type === "step-start" || type === "steering-message") return type;
  if (type === "dynamic-tool" || type.startsWith(TOOL_PREFIX)) {
    return part.get("providerExecuted").value === true ? "ui-only" : "tool";
  }
  if (type === "custom") {
    const kind = part.get("kind").string();
    const names = Object.keys(CUSTOM_KINDS) as (keyof typeof CUSTOM_KINDS)[];
    return names.find((name) => CUSTOM_KINDS[name] === kind) ?? "ui-only";
  }
  if (part.get("providerMetadata").get(METADATA_KEY).get(CITED).present) return "cited";
  return UI_ONLY_TYPES.test(type) ? "ui-only" : "unknown";
}

export function readText(part: Field): Part {
  const text = part.get("text").string();
  const list = part.get("citations").optional;
  const citations = list && readCitations(list, text);
  return complete(part, TextContentSchema, { type: "text", text, citations });
}

export function readReasoning(part: Field): Part {
  const thinking = part.get("text").string();
  return complete(part, ThinkingContentSchema, { type: "thinking", thinking });
}

export function readFilePart(part: Field): Part {
  const file = readFile(part);
  const type = part.get("providerMetadata").get(METADATA_KEY).get("type").value ?? file.type;
  return complete<Part>(part, type === "image" ? ImageContentSchema : FilePartSchema, file);
}

export function readProviderPart(part: Field): Part {
  part.skip(["kind"]);
  return complete(part, ProviderPartSchema, { type: "provider" });
}

/** Keeps a part that has no counterpart, as it came. */
export function readUIOnlyPart(part: Field): ProviderPart {
  return { type: "provider", format: FORMAT, kind: part.get("type").string(), data: part.value };
}

/** Reads the call of a tool part, and leaves its outcome to `readResult`. */
export function readToolCall(part: Field): ToolCall {
  const type = part.get("type").string();
  const isDynamic = type === "dynamic-tool";
  const derived = {
    type: "toolCall",
    id: part.get("toolCallId").string(),
    name: isDynamic ? part.get("toolName").string() : type.slice(TOOL_PREFIX.length),
    ...readArguments(part),
  };
  part.skip(["inputEncoding", "dynamic", "providerExecuted"]);
  part.skip(["output", "errorText", "preliminary", "resultProviderMetadata"]);
  const call = complete(part, ToolCallSchema, derived, "callProviderMetadata");
  return withUIKeys(call, isDynamic ? { [DYNAMIC]: true } : {});
}

/** While a call streams, `input` is only the SDK's guess at it, and `rawInput` the text so far. */
function readArguments(part: Field): ParsedArguments {
  const [input, rawInput] = [part.get("input").take(), part.get("rawInput").take()];
  const isStreaming = part.get("state").value === "input-streaming";
  if (isStreaming && !rawInput) {
    const soFar = JSON.stringify(input ?? {});
    return { arguments: {}, argumentsError: `The arguments were cut off: ${soFar}` };
  }
  const value = (isStreaming ? rawInput : (input ?? rawInput)) ?? {};
  if (isRecord(value)) return { arguments: value };
  return parseArguments(typeof value === "string" ? value : JSON.stringify(value));
}

/** Adds the stored keys to what the part's own fields gave, and keeps the fields not yet read. */
function complete<T extends Part>(
  part: Field,
  schema: Pick<Schema<T>, "safeParse">,
  derived: Fields | Part,
  metadataName = "providerMetadata",
): T {
  const { stored, others } = readMetadata(part, metadataName);
  part.skip(["type", "id", "state"]);
  const value = stored.parse(schema, applyDifference(derived, stored));
  return withUIKeys(value, { ...part.rest(true), ...others });
}
