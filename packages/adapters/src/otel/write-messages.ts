import type { Part } from "@turnwire/core";
import { contentParts, stringifyArguments, unreachable } from "@turnwire/core/internal";
import type { FilePart, Message, ProviderPart, Tool, ToolCall } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { asObject } from "@turnwire/validators/internal";
import type { Fields } from "../shared/fields.js";
import { FORMAT } from "./attributes.js";
import type { LossReport } from "./loss-report.js";

/** The kinds of provider part that are a server-side tool's call, or its result. */
const SERVER_CALL = /_tool_use$|_call$|^executableCode$/;
const SERVER_RESULT = /_tool_result$|^codeExecutionResult$/;

/** A message of the history. Keys that a model is never sent, such as `usage`, are passed over. */
export function writeMessage(message: Message, path: Path, report: LossReport): Fields {
  const parts = writeParts(message, path, report);
  switch (message.role) {
    case "system":
    case "user": {
      const { role, content, timestamp, ...rest } = message;
      report.addKeys(rest, path);
      return { role, parts };
    }
    case "assistant":
      report.addKeys({ providerData: message.providerData }, path);
      return { role: message.role, parts };
    case "toolResult": {
      const { toolCallId: id, toolName: name, isError, cacheControl, providerData } = message;
      report.addKeys({ cacheControl, providerData }, path);
      const response = parts.length === 1 && parts[0]?.type === "text" ? parts[0].content : parts;
      const part = {
        type: "tool_call_response",
        id,
        name,
        response,
        is_error: isError || undefined,
      };
      return { role: "tool", parts: [part] };
    }
    default:
      return unreachable(message);
  }
}

export function writeParts(message: Message, path: Path, report: LossReport): Fields[] {
  return contentParts(message)
    .map((part, index) => writePart(part, [...path, "content", index], report))
    .filter((part) => part !== undefined);
}

export function writeTool(tool: Tool, path: Path, report: LossReport): Fields {
  const { name, description, parameters, ...rest } = tool;
  report.addKeys(rest, path);
  return { type: "function", name, description, parameters };
}

function writePart(part: Part, path: Path, report: LossReport): Fields | undefined {
  switch (part.type) {
    case "text": {
      const { type, text, ...rest } = part;
      report.addKeys(rest, path);
      return { type, content: text };
    }
    case "thinking": {
      const { type, thinking, ...rest } = part;
      report.addKeys(rest, path);
      return { type: "reasoning", content: thinking };
    }
    case "toolCall": {
      const { type, id, name, arguments: _, argumentsText, argumentsError, ...rest } = part;
      report.addKeys(rest, path);
      // With `{}` for its arguments, a broken call would look like a whole one.
      if (argumentsError !== undefined)
        return { type: "tool_call", id, name, arguments_error: argumentsError };
      return { type: "tool_call", id, name, arguments: writeArguments(part) };
    }
    case "image":
    case "file":
      return writeFile({ ...part, type: "file" }, path, report);
    case "provider": {
      const { type, format, kind, data, provider, ...rest } = part;
      report.addKeys(rest, path);
      return writeProviderPart(part);
    }
    default:
      return unreachable(part);
  }
}

/** The model's own text, where an object would round a number. */
function writeArguments(call: ToolCall): unknown {
  const isExact =
    call.argumentsText !== undefined && stringifyArguments(call) === call.argumentsText;
  return isExact ? call.argumentsText : call.arguments;
}

function writeFile(file: FilePart, path: Path, report: LossReport): Fields | undefined {
  const { type, mimeType, ...rest } = file;
  const source = (["data", "text", "url", "fileId"] as const).find(
    (key) => rest[key] !== undefined,
  );
  if (!source) {
    report.add("dropped_content", path, "the file has no data, text, url or fileId");
    return undefined;
  }
  report.addKeys({ ...rest, [source]: undefined }, path);
  const modality = /^(image|audio|video)\//i.exec(mimeType ?? "")?.[1]?.toLowerCase() ?? "document";
  const media = { modality, mime_type: mimeType === `${modality}/*` ? undefined : mimeType };
  switch (source) {
    case "data":
      return { type: "blob", ...media, content: file.data };
    case "url":
      return { type: "uri", ...media, uri: file.url };
    case "fileId":
      return { type: "file", ...media, file_id: file.fileId };
    case "text":
      report.add("rewritten", path, "a text file is recorded as a text part");
      return { type: "text", content: file.text };
    default:
      return unreachable(source);
  }
}

function writeProviderPart({ format, kind, data, provider }: ProviderPart): Fields {
  const block = asObject(data);
  if (format === FORMAT && block.type === kind) return block;
  const details = { type: kind, format, provider, data };
  const text = (value: unknown): string | undefined =>
    typeof value === "string" ? value : undefined;
  if (SERVER_CALL.test(kind)) {
    const name = text(block.name) ?? kind;
    return { type: "server_tool_call", id: text(block.id), name, server_tool_call: details };
  }
  if (SERVER_RESULT.test(kind)) {
    const id = text(block.tool_use_id);
    return { type: "server_tool_call_response", id, server_tool_call_response: details };
  }
  return { type: "provider_part", provider_part: details };
}
