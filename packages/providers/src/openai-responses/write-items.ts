// The items of a reply, which requests, responses and streams share.
import { unreachable } from "@turnwire/core/internal";
import { asObject, textLength } from "@turnwire/validators/internal";
import { itemIdOf, withoutItemId } from "../shared/call-ids.js";
import { mediaTypeOf } from "../shared/files.js";
import { entry, type JsonObject, merge } from "../shared/json.js";
import { writeUrlCitation } from "../shared/openai-citations.js";
import {
  argumentsText,
  type Call,
  type PreparedCitation,
  type PreparedPart,
} from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import { freeTextOf } from "../shared/tools/custom.js";
import { isPlainText, joinTexts } from "../shared/write/turns.js";
import { APPROVAL, writeClientCall } from "./client-calls.js";
import { readTextSignature, reasoningItemOf } from "./signatures.js";

/** How the API starts the id of each kind of call, besides a function's `fc`. */
const ID_PREFIXES: Record<string, string> = {
  custom_tool_call: "ctc",
  apply_patch_call: "apc",
  local_shell_call: "lsh",
  shell_call: "sh",
  tool_search_call: "tsc",
};

export interface ItemOptions {
  /** Whether the provider takes this id on an item of this type. */
  takesId(id: string, type: string): boolean;
  customTools?: Set<string>;
}

/** The signature of the message that a part belongs in. Undefined for a part that is an item itself. */
export function messageSignature(part: PreparedPart): string | undefined {
  if (part.type === "text") return part.textSignature ?? "";
  const signature = part.formatData["~signature"];
  return part.type === "provider" && typeof signature === "string" ? signature : undefined;
}

/** Groups a reply's parts by item. Neighbouring texts of one signature are one message. */
export function groupItems(parts: readonly PreparedPart[]): PreparedPart[][] {
  const groups: PreparedPart[][] = [];
  for (const part of parts) {
    const group = groups.at(-1);
    const signature = messageSignature(part);
    const joins =
      signature !== undefined &&
      !part.formatData["~newItem"] &&
      group?.[0] &&
      messageSignature(group[0]) === signature;
    if (joins) group.push(part);
    else groups.push([part]);
  }
  return groups;
}

/** `madeUpId` is for a response, in which every item has an id. */
export function writeItem(
  group: PreparedPart[],
  options: ItemOptions,
  madeUpId?: (prefix: string) => string,
): JsonObject {
  const part = group[0] as PreparedPart;
  if (part.type === "text" || messageSignature(part) !== undefined)
    return writeMessage(group, options, madeUpId?.("msg"));
  switch (part.type) {
    case "thinking": {
      const item = reasoningItemOf(part);
      return madeUpId && !item.id ? merge(item, { id: madeUpId("rs") }) : item;
    }
    case "toolCall":
      return writeCall(part, options, madeUpId);
    case "file": {
      const head = { ...entry("id", madeUpId?.("ig")), status: "completed" };
      const format = !part.formatData["~type"] && {
        output_format: mediaTypeOf(part).slice("image/".length),
      };
      return {
        ...head,
        ...withKeptKeys(
          { type: "image_generation_call", result: part.data, ...format },
          part.formatData,
        ),
      };
    }
    case "provider":
      return asObject(part.data);
    default:
      return unreachable(part);
  }
}

function writeMessage(
  parts: PreparedPart[],
  { takesId }: ItemOptions,
  madeUpId: string | undefined,
): JsonObject {
  const first = parts[0] as PreparedPart;
  const { id: ownId, phase } = readTextSignature(messageSignature(first) ?? "");
  const id = takesId(ownId, "message") ? ownId : madeUpId;
  const parent = first.formatData["~parent"];
  const message: JsonObject = { type: "message", role: "assistant" };
  if (phase !== undefined) message.phase = phase;
  if (id) {
    message.id = id;
    message.status = asObject(parent).status ?? "completed";
  }
  const isString = !id && !first.formatData["~list"] && parts.every(isPlainText);
  message.content = isString ? joinTexts(parts, "") : parts.map(writeMessagePart);
  return withKeptKeys(message, parent);
}

export function writeMessagePart(part: PreparedPart): JsonObject {
  if (part.type !== "text") return asObject(part.type === "provider" && part.data);
  const { text, citations = [], formatData } = part;
  if (formatData["~refusal"]) return withKeptKeys({ type: "refusal", refusal: text }, formatData);
  const length = citations.length > 0 ? textLength(text) : 0;
  return withKeptKeys(
    {
      type: "output_text",
      text,
      annotations: citations.map((each) => writeAnnotation(each, length)),
    },
    formatData,
  );
}

/** One of another type, such as `file_citation`, has only the keys that it came with. */
function writeAnnotation(citation: PreparedCitation, length: number): JsonObject {
  const { url, title, startIndex, endIndex, formatData } = citation;
  if (!formatData.type)
    return withKeptKeys(
      { type: "url_citation", ...writeUrlCitation(citation, 0, length) },
      formatData,
    );
  return withKeptKeys(
    {
      ...entry("url", url),
      ...entry("title", title),
      ...entry("start_index", startIndex),
      ...entry("end_index", endIndex),
    },
    formatData,
  );
}

/** The type of a call's item. */
export function callTypeOf(call: Call, customTools?: Set<string>): string {
  const hinted = call.formatData["~type"];
  if (typeof hinted === "string" && hinted !== "custom_tool_call") return hinted;
  const isCustom =
    hinted || customTools?.has(call.name) || (call.own && /\|ctc?_/.test(call.storedId));
  return isCustom && freeTextOf(call) !== undefined ? "custom_tool_call" : "function_call";
}

function writeCall(
  call: Call,
  { takesId, customTools }: ItemOptions,
  madeUpId: ((prefix: string) => string) | undefined,
): JsonObject {
  const type = callTypeOf(call, customTools);
  const ownId = itemIdOf(call.storedId);
  const id = call.own && takesId(ownId, type) ? ownId : madeUpId?.(ID_PREFIXES[type] ?? "fc");
  const call_id = withoutItemId(call.id);
  const isFunction = type === "function_call" || type === "custom_tool_call";
  const named = { call_id, name: call.name, ...entry("namespace", call.namespace) };
  const body = !isFunction
    ? writeClientCall({ ...call, id: call_id }, type)
    : type === "function_call"
      ? merge(named, { arguments: argumentsText(call) })
      : { ...named, input: freeTextOf(call) };
  const usual = madeUpId && call.argumentsError !== undefined ? "incomplete" : "completed";
  const status = (id || !isFunction) &&
    type !== APPROVAL && { status: call.formatData.status ?? usual };
  // The arguments of some kinds are keys of the item, and must not replace its own.
  return withKeptKeys(merge(body, { type, ...entry("id", id), ...status }), call.formatData);
}
