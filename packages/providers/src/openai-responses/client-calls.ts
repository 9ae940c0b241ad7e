// Besides function calls, the client must answer patch, shell and computer calls, approvals and
// any call marked for it. Each becomes a `ToolCall` with the hint `~type`, and goes back as it was.

import { parseJsonExact } from "@turnwire/core/internal";
import type { FilePart } from "@turnwire/types/chat";
import { asObject, isRecord, stringifyExact } from "@turnwire/validators/internal";
import { fileAt, imageOrFile, toDataUrl } from "../shared/files.js";
import { asList, entry, type JsonObject } from "../shared/json.js";
import type { Call } from "../shared/prepared-parts.js";
import type { FormatData } from "../shared/provider-data.js";
import type { InputPart } from "../shared/read/content.js";
import type { Field } from "../shared/read/field.js";
import { joinTexts, type ResultTurn } from "../shared/write/turns.js";

export const APPROVAL = "mcp_approval_request";
const APPROVAL_RESPONSE = "mcp_approval_response";
const TOOL_SEARCH = "tool_search_call";
const TOOL_SEARCH_OUTPUT = "tool_search_output";
const CLIENT_KINDS = [
  "apply_patch_call",
  "local_shell_call",
  "shell_call",
  "computer_call",
  APPROVAL,
];

/** The keys of such an item that are not the call's arguments. */
const ENVELOPE = [
  "type",
  "id",
  "call_id",
  "status",
  "execution",
  "caller",
  "environment",
  "created_by",
];

export function isClientCall(item: Field): boolean {
  const type = item.get("type").string("message");
  const execution = item.get("execution").value;
  if (execution) return execution === "client" && type.endsWith("_call");
  const isHosted = String(item.find(["environment", "type"]).value).startsWith("container");
  return CLIENT_KINDS.includes(type) && !isHosted;
}

export function clientCallName(type: string): string {
  return type.replace(/_call$/, "");
}

export function readClientArguments(item: Field): JsonObject {
  if (item.get("type").value === TOOL_SEARCH && isRecord(item.get("arguments").value))
    return item.get("arguments").object();
  item.checkDepth(item.value);
  const entries = item.entries().filter(([key]) => !ENVELOPE.includes(key));
  return Object.fromEntries(entries.map(([key, field]) => [key, field.take() ?? null]));
}

export function writeClientCall({ id, arguments: args }: Call, type: string): JsonObject {
  if (type === APPROVAL) return { ...args, type, id };
  return type === TOOL_SEARCH
    ? { type, call_id: id, execution: "client", arguments: args }
    : { ...args, type, call_id: id };
}

/** The type of the item that answers a call of this type. */
export function outputTypeOf(callType: string): string {
  if (callType === APPROVAL) return APPROVAL_RESPONSE;
  return callType === TOOL_SEARCH ? TOOL_SEARCH_OUTPUT : `${callType}_output`;
}

/** The id of the call that an item answers, if it is an answer of the client's. */
export function answeredId(item: Field, isKnownCall: (id: string) => boolean): string | undefined {
  const type = item.get("type").string("message");
  if (type === APPROVAL_RESPONSE) return item.get("approval_request_id").string();
  if (!type.endsWith("_output") || item.get("execution").value === "server") return undefined;
  const id = item
    .get(type === "local_shell_call_output" && !item.get("call_id").present ? "id" : "call_id")
    .string("");
  const isAlwaysClients =
    /^(function|custom_tool|apply_patch|local_shell|computer)_call_output$/.test(type);
  return isAlwaysClients || isKnownCall(id) ? id : undefined;
}

/** An output that is neither text nor a list of parts is kept as its JSON text. */
export function readClientOutput(
  item: Field,
  type: string,
  hints: FormatData,
  isForOtherProvider: boolean,
): { content: string | InputPart[]; isError: boolean } {
  if (type === APPROVAL_RESPONSE) {
    const reason = item.get("reason").string("");
    if (!item.get("approve").boolean()) return { content: reason || [], isError: true };
    hints["~json"] = true;
    return {
      content: JSON.stringify({ approve: true, ...entry("reason", reason) }),
      isError: false,
    };
  }
  const isError = item.get("status").is("failed");
  if (type === "local_shell_call_output" && !item.get("call_id").present) hints["~idKey"] = "id";
  const output = item.get(type === TOOL_SEARCH_OUTPUT ? "tools" : "output");
  const [url, fileId] = [output.find(["image_url"]), output.find(["file_id"])];
  if ((url.present || fileId.present) && output.get("type").is("computer_screenshot")) {
    const image: FilePart = url.present
      ? fileAt(url.string(), "image/*")
      : { type: "file", mimeType: "image/*", fileId: fileId.string() };
    return { content: [imageOrFile(image)], isError };
  }
  if (!output.present) return { content: [], isError };
  if (typeof output.value === "string") return { content: output.string(), isError };
  hints["~json"] = true;
  const value = output.checkDepth(output.take());
  // An MCP server that the search found has its token with it.
  const hidesServers = isForOtherProvider && type === TOOL_SEARCH_OUTPUT;
  const shown = hidesServers
    ? asList(value).filter((tool) => asObject(tool).type !== "mcp")
    : value;
  return { content: stringifyExact(shown), isError };
}

/** Undefined where the result does not fit the type, and must go as a function's output. */
export function writeClientOutput(result: ResultTurn, type: string): JsonObject | undefined {
  const { id, parts, isError, formatData } = result;
  const text = joinTexts(parts, "\n");
  const json = parseJsonExact(text);
  const head = { type, [formatData["~idKey"] === "id" ? "id" : "call_id"]: id };
  switch (type) {
    case APPROVAL_RESPONSE:
      return { type, approval_request_id: id, ...decisionIn(json, text, isError) };
    case TOOL_SEARCH_OUTPUT:
      return Array.isArray(json) ? { ...head, execution: "client", tools: json } : undefined;
    case "apply_patch_call_output":
      return {
        ...head,
        ...(isError ? { status: "failed" } : !formatData.status && { status: "completed" }),
        ...entry("output", text),
      };
    case "shell_call_output": {
      const isOutputList =
        Array.isArray(json) &&
        (formatData["~json"] || json.every((each) => asObject(each).outcome));
      const outcome = { type: "exit", exit_code: isError ? 1 : 0 };
      return {
        ...head,
        output: isOutputList
          ? json
          : [{ stdout: isError ? "" : text, stderr: isError ? text : "", outcome }],
      };
    }
    case "computer_call_output": {
      const image = parts.find((part) => part.type === "file");
      const source = image?.fileId
        ? { file_id: image.fileId }
        : image && { image_url: image.url ?? toDataUrl(image) };
      return {
        ...head,
        output: source || !isRecord(json) ? { type: "computer_screenshot", ...source } : json,
      };
    }
    default:
      return {
        ...head,
        output: formatData["~json"] && json !== undefined ? json : text,
        ...(isError && { status: "failed" }),
      };
  }
}

/** Only `{"approve":true}` approves. Any other text denies, and is the reason. */
function decisionIn(json: unknown, text: string, isError: boolean): JsonObject {
  const { approve, reason } = asObject(json);
  if (typeof approve !== "boolean") return { approve: false, ...entry("reason", text) };
  return { approve: approve && !isError, ...(typeof reason === "string" && { reason }) };
}

/** What `writeClientOutput` leaves out of a result, in words. */
export function unsentOutput({ parts, formatData }: ResultTurn, type: string): string | undefined {
  const files = parts.filter((part) => part.type !== "text").length;
  const hasText = joinTexts(parts, "") !== "" && !formatData["~type"];
  if (type === "computer_call_output")
    return hasText || files > 1 ? "all but one screenshot" : undefined;
  return files > 0 ? "all but its text" : undefined;
}
