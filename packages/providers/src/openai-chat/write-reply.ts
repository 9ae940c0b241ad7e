// An assistant message, which requests, responses and the last chunk of a stream share.

import { parseJson } from "@turnwire/core/internal";
import { asObject, isRecord, setOwn } from "@turnwire/validators/internal";
import { isImage } from "../shared/files.js";
import { asList, type JsonObject } from "../shared/json.js";
import {
  argumentsText,
  type Call,
  type PreparedPart,
  type Text,
} from "../shared/prepared-parts.js";
import { type FormatData, withKeptKeys } from "../shared/provider-data.js";
import { type CustomTools, freeTextOf } from "../shared/tools/custom.js";
import { joinTexts, stringOrList } from "../shared/write/turns.js";
import { writeAnnotations } from "./citations.js";
import { writePart } from "./parts.js";
import { writeReasoning } from "./reasoning.js";

/** The key of the message that holds a part. */
export function keyOf(part: PreparedPart): unknown {
  const { formatData } = part;
  if (part.type === "toolCall") return formatData["~legacy"] ? "function_call" : "tool_calls";
  if (part.type === "file") return isImage(part) ? "images" : "audio";
  if (formatData["~inContent"]) return "content";
  if (part.type === "thinking") return "reasoning";
  return formatData["~refusal"] ? "refusal" : (formatData["~key"] ?? "content");
}

/** All of a reply but its sound, of which a request has only the id. */
export function writeReply(
  parts: PreparedPart[],
  formatData: FormatData,
  customTools?: CustomTools,
): JsonObject {
  const texts: PreparedPart[] = [];
  const refusals: PreparedPart[] = [];
  const calls: JsonObject[] = [];
  const images: JsonObject[] = [];
  let legacy: Call | undefined;
  for (const part of parts) {
    const key = keyOf(part);
    if (key === "content") texts.push(part);
    else if (key === "refusal") refusals.push(part);
    else if (key === "images") images.push(writePart(part));
    // The older form has room for one call.
    else if (key === "function_call" && part.type === "toolCall" && !legacy) legacy = part;
    else if (key === "tool_calls" || part.type === "toolCall")
      calls.push(writeCall(part, customTools));
  }
  const content = stringOrList({ parts: texts, formatData }, "", writePart);
  const refusal = joinTexts(refusals, "");
  const message: JsonObject = { role: "assistant", content: content.length > 0 ? content : null };
  if (calls.length > 0) message.tool_calls = calls;
  if (legacy) message.function_call = { name: legacy.name, arguments: argumentsText(legacy) };
  if (refusal) message.refusal = refusal;
  if (images.length > 0) message.images = images;
  return withKeptKeys(Object.assign(message, writeDetails(parts, formatData)), formatData);
}

/** The signatures, reasoning and citations of a reply. */
export function writeDetails(parts: PreparedPart[], formatData: FormatData): JsonObject {
  const text = parts.find((part): part is Text => part.type === "text" && !!part.textSignature);
  const details = Object.assign(signed(text?.textSignature), reasoningOf(parts));
  const annotations = [...writeAnnotations(parts), ...asList(formatData.annotations)];
  if (annotations.length > 0) details.annotations = annotations;
  return details;
}

export function writeCall(part: PreparedPart, customTools?: CustomTools): JsonObject {
  if (part.type !== "toolCall") return asObject(part.type === "provider" && part.data);
  const { id, name, thoughtSignature, formatData } = part;
  const input = formatData["~custom"] || customTools?.has(name) ? freeTextOf(part) : undefined;
  const body =
    input === undefined
      ? { type: "function", function: { name, arguments: argumentsText(part) } }
      : { type: "custom", custom: { name, input } };
  return withKeptKeys(
    { id, ...body, ...(!storedDetail(part) && signed(thoughtSignature)) },
    formatData,
  );
}

function signed(signature: string | undefined): JsonObject {
  return signature ? { extra_content: { google: { thought_signature: signature } } } : {};
}

/** A message has each key once, so the reasoning of several blocks is joined. */
function reasoningOf(parts: PreparedPart[]): JsonObject {
  const details = parts
    .map((part) => part.type === "toolCall" && storedDetail(part))
    .filter(Boolean);
  const keys: JsonObject = details.length > 0 ? { reasoning_details: details } : {};
  for (const part of parts) {
    if (part.type !== "thinking" || keyOf(part) !== "reasoning") continue;
    const written = writeReasoning(part) ?? { reasoning_content: part.thinking };
    for (const key of asList(part.formatData["~keys"])) setOwn(written, String(key), part.thinking);
    for (const key of Object.keys(written)) {
      const value = written[key];
      const earlier = key === "reasoning_opaque" ? undefined : keys[key];
      if (Array.isArray(earlier)) for (const detail of asList(value)) earlier.push(detail);
      else keys[key] = earlier === undefined ? value : `${earlier}\n${value}`;
    }
  }
  return keys;
}

/** Older pi-ai logs keep one of OpenRouter's `reasoning_details` on each call. */
function storedDetail({ thoughtSignature = "" }: Call): JsonObject | undefined {
  const detail = thoughtSignature.startsWith("{") && parseJson(thoughtSignature);
  return isRecord(detail) ? detail : undefined;
}
