// The items of a reply, which requests, responses and streams share.
import { isHint } from "@turnwire/core/internal/messages/hints";
import { unreachable } from "@turnwire/core/internal/unreachable";
import { asObject, textLength } from "@turnwire/validators/internal/json";
import { itemIdOf, withoutItemId } from "../shared/call-ids.js";
import { freeTextOf } from "../shared/custom-tools.js";
import { mediaTypeOf } from "../shared/files.js";
import { entry, type JsonObject, merge } from "../shared/json.js";
import { writeUrlCitation } from "../shared/openai-citations.js";
import {
  argumentsText,
  type Call,
  type OutgoingCitation,
  type OutgoingPart,
} from "../shared/outgoing.js";
import { withExtra } from "../shared/provider-data.js";
import { joinTexts } from "../shared/write/turns.js";
import { APPROVAL, writeClientCall } from "./client-calls.js";
import { readReasoningItem, readTextSignature } from "./signatures.js";

export interface ItemOptions {
  /** Whether the provider takes this id on an item of this type. */
  takesId(id: string, type: string): boolean;
  customTools?: Set<string>;
}

/** The signature of the message that a part belongs in. Undefined for a part that is an item itself. */
export function messageSignature(part: OutgoingPart): string | undefined {
  if (part.type === "text") return part.textSignature ?? "";
  const signature = part.extra["~signature"];
  return part.type === "provider" && typeof signature === "string" ? signature : undefined;
}

/** Groups a reply's parts by item. Neighbouring texts of one signature are one message. */
export function groupItems(parts: readonly OutgoingPart[]): OutgoingPart[][] {
  const groups: OutgoingPart[][] = [];
  for (const part of parts) {
    const group = groups.at(-1);
    const signature = messageSignature(part);
    const joins =
      signature !== undefined &&
      !part.extra["~newItem"] &&
      group?.[0] &&
      messageSignature(group[0]) === signature;
    if (joins) group.push(part);
    else groups.push([part]);
  }
  return groups;
}

/** `madeUpId` is for a response, in which every item has an id. */
export function writeItem(
  group: OutgoingPart[],
  options: ItemOptions,
  madeUpId?: (prefix: string) => string,
): JsonObject {
  const part = group[0] as OutgoingPart;
  if (part.type === "text" || messageSignature(part) !== undefined)
    return writeMessage(group, options, madeUpId?.("msg"));
  switch (part.type) {
    case "thinking": {
      const summary = part.thinking ? [{ type: "summary_text", text: part.thinking }] : [];
      return (
        readReasoningItem(part) ?? { type: "reasoning", ...entry("id", madeUpId?.("rs")), summary }
      );
    }
    case "toolCall":
      return writeCall(part, options, madeUpId?.("fc"));
    case "file": {
      const head = { ...entry("id", madeUpId?.("ig")), status: "completed" };
      const format = !part.extra["~type"] && {
        output_format: mediaTypeOf(part).slice("image/".length),
      };
      return {
        ...head,
        ...withExtra({ type: "image_generation_call", result: part.data, ...format }, part.extra),
      };
    }
    case "provider":
      return asObject(part.data);
    default:
      return unreachable(part);
  }
}

function writeMessage(
  parts: OutgoingPart[],
  { takesId }: ItemOptions,
  madeUpId: string | undefined,
): JsonObject {
  const first = parts[0] as OutgoingPart;
  const { id: ownId, phase } = readTextSignature(messageSignature(first) ?? "");
  const id = takesId(ownId, "message") ? ownId : madeUpId;
  const parent = first.extra["~parent"];
  const message: JsonObject = { type: "message", role: "assistant" };
  if (phase !== undefined) message.phase = phase;
  if (id) {
    message.id = id;
    message.status = asObject(parent).status ?? "completed";
  }
  const isString = !id && !first.extra["~list"] && parts.every(isPlainText);
  message.content = isString ? joinTexts(parts, "") : parts.map(writeMessagePart);
  return withExtra(message, parent);
}

function isPlainText(part: OutgoingPart): boolean {
  const { extra } = part;
  return (
    part.type === "text" &&
    !part.citations &&
    !extra["~refusal"] &&
    Object.keys(extra).every(isHint)
  );
}

export function writeMessagePart(part: OutgoingPart): JsonObject {
  if (part.type !== "text") return asObject(part.type === "provider" && part.data);
  const { text, citations = [], extra } = part;
  if (extra["~refusal"]) return withExtra({ type: "refusal", refusal: text }, extra);
  const length = citations.length > 0 ? textLength(text) : 0;
  return withExtra(
    {
      type: "output_text",
      text,
      annotations: citations.map((each) => writeAnnotation(each, length)),
    },
    extra,
  );
}

/** One of another type, such as `file_citation`, has only the keys that it came with. */
function writeAnnotation(citation: OutgoingCitation, length: number): JsonObject {
  const { url, title, startIndex, endIndex, extra } = citation;
  if (!extra.type)
    return withExtra({ type: "url_citation", ...writeUrlCitation(citation, 0, length) }, extra);
  return withExtra(
    {
      ...entry("url", url),
      ...entry("title", title),
      ...entry("start_index", startIndex),
      ...entry("end_index", endIndex),
    },
    extra,
  );
}

/** The type of a call's item. */
export function callTypeOf(call: Call, customTools?: Set<string>): string {
  const hinted = call.extra["~type"];
  if (typeof hinted === "string" && hinted !== "custom_tool_call") return hinted;
  const isCustom =
    hinted || customTools?.has(call.name) || (call.own && /\|ctc?_/.test(call.storedId));
  return isCustom && freeTextOf(call) !== undefined ? "custom_tool_call" : "function_call";
}

function writeCall(
  call: Call,
  { takesId, customTools }: ItemOptions,
  madeUpId: string | undefined,
): JsonObject {
  const type = callTypeOf(call, customTools);
  const ownId = itemIdOf(call.storedId);
  const id = call.own && takesId(ownId, type) ? ownId : madeUpId;
  const call_id = withoutItemId(call.id);
  const isFunction = type === "function_call" || type === "custom_tool_call";
  const named = { call_id, name: call.name, ...entry("namespace", call.namespace) };
  const body = !isFunction
    ? writeClientCall({ ...call, id: call_id }, type)
    : type === "function_call"
      ? merge(named, { arguments: argumentsText(call) })
      : { ...named, input: freeTextOf(call) };
  const status = (id || !isFunction) &&
    type !== APPROVAL && { status: call.extra.status ?? "completed" };
  return withExtra({ type, ...entry("id", id), ...status, ...body }, call.extra);
}
