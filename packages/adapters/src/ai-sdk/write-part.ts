import type { Part } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { unreachable } from "@turnwire/core/internal";
import type { FilePart, ImageContent, ProviderPart, ToolCall } from "@turnwire/types/chat";
import { asObject, sameJson } from "@turnwire/validators/internal";
import { type Fields, withoutUndefined } from "../shared/fields.js";
import { fieldOf } from "../shared/read.js";
import { writeCitations } from "./citations.js";
import { writeFile } from "./files.js";
import { DYNAMIC } from "./hints.js";
import { customPart, difference, FORMAT, metadataField, uiKeysOf } from "./metadata.js";
import {
  kindOf,
  readFilePart,
  readReasoning,
  readText,
  readToolCall,
  readUIOnlyPart,
  TOOL_PREFIX,
} from "./read-part.js";
import type { FileUIPart, ToolUIPart, UIMessagePart, UIToolState } from "./types.js";

/**
 * A stream's chunks have fewer fields than a message's parts. What they lack goes in the metadata.
 */
export type Target = "message" | "stream";

export function writePart(part: Exclude<Part, ToolCall>, target: Target): UIMessagePart {
  switch (part.type) {
    case "text": {
      const citations = part.citations && writeCitations(part.citations, part.text);
      const written = withoutUndefined({ type: "text", text: part.text, citations, state: "done" });
      return addMetadata(written, part, readText);
    }
    case "thinking": {
      const written = { type: "reasoning", text: part.thinking, state: "done" } as const;
      return addMetadata(written, part, readReasoning);
    }
    case "image":
    case "file":
      return addMetadata(fileFields(part, target), part, readFilePart);
    case "provider":
      return (target === "message" && originalUIPart(part)) || customPart("part", { ...part });
    default:
      return unreachable(part);
  }
}

export interface CallPlace {
  /** The call's id, made unique within its step. */
  toolCallId: string;
  target: Target;
}

export function writeToolCall(
  call: ToolCall,
  state: UIToolState,
  { toolCallId, target }: CallPlace,
): ToolUIPart {
  const {
    title,
    toolMetadata,
    [DYNAMIC]: isDynamic,
  } = target === "message" ? uiKeysOf(call) : ({} as Fields);
  const written: ToolUIPart = {
    ...(isDynamic
      ? { type: "dynamic-tool", toolName: call.name }
      : { type: `${TOOL_PREFIX}${call.name}` }),
    toolCallId,
    ...withoutUndefined({ title, toolMetadata }),
    input: call.arguments,
    ...state,
  };
  return addMetadata(written, call, readToolCall, "callProviderMetadata");
}

function fileFields(part: FilePart | ImageContent, target: Target): FileUIPart {
  const file = writeFile(part);
  if (target === "stream") return { type: "file", mediaType: file.mediaType, url: file.url };
  const { filename } = uiKeysOf(part);
  return part.type === "image" && typeof filename === "string" ? { ...file, filename } : file;
}

/** The UI part that a provider part was read from, if it would be read the same way again. */
function originalUIPart(part: ProviderPart): UIMessagePart | undefined {
  if (part.format !== FORMAT || asObject(part.data).type !== part.kind) return undefined;
  const data = fieldOf(part.data);
  const isOriginal = kindOf(data) === "ui-only" && sameJson(part, readUIOnlyPart(data));
  return isOriginal ? (part.data as UIMessagePart) : undefined;
}

/** Reads the written fields back, and stores whatever they do not give. */
function addMetadata<T extends UIMessagePart>(
  fields: T,
  original: Part,
  read: (part: Field) => Part,
  name = "providerMetadata",
): T {
  const others = uiKeysOf(original)[name];
  const derived = read(fieldOf({ ...fields, ...metadataField(name, {}, others) }));
  return { ...fields, ...metadataField(name, difference(original, derived), others) };
}
