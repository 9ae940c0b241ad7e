// An assistant message, which requests, responses and the last chunk of a stream share.

import { dataKeys } from "@turnwire/core/internal/messages/hints";
import { parseJson } from "@turnwire/core/internal/parse-json";
import { asObject, isRecord, setOwn } from "@turnwire/validators/internal/json";
import { type CustomTools, freeTextOf } from "../shared/custom-tools.js";
import { isImage } from "../shared/files.js";
import { asList, entry, type JsonObject } from "../shared/json.js";
import { flatMap } from "../shared/lists.js";
import { argumentsText, type Call, type OutgoingPart } from "../shared/outgoing.js";
import { type Extra, withExtra } from "../shared/provider-data.js";
import { joinTexts } from "../shared/write/turns.js";
import { writeAnnotations } from "./citations.js";
import { writePart } from "./parts.js";
import { writeReasoning } from "./reasoning.js";

/** The key of the message that holds a part. */
export function keyOf(part: OutgoingPart): unknown {
  const { extra } = part;
  if (part.type === "toolCall") return extra["~legacy"] ? "function_call" : "tool_calls";
  if (part.type === "file") return isImage(part) ? "images" : "audio";
  if (extra["~inContent"]) return "content";
  if (part.type === "thinking") return "reasoning";
  return extra["~refusal"] ? "refusal" : (extra["~key"] ?? "content");
}

/** A string, unless a part has keys of its own or the source was a list. */
export function writeContent(
  parts: OutgoingPart[],
  extra: Extra,
  separator: string,
): string | JsonObject[] {
  const isPlain = (part: OutgoingPart): boolean =>
    part.type === "text" && !part.extra["~refusal"] && dataKeys(part.extra).length === 0;
  if (extra["~list"] || !parts.every(isPlain)) return parts.map((part) => writePart(part));
  return joinTexts(parts, separator);
}

/** All of a reply but its sound, of which a request has only the id. */
export function writeReply(
  parts: OutgoingPart[],
  extra: Extra,
  customTools?: CustomTools,
): JsonObject {
  const keys = parts.map(keyOf);
  const under = (key: string): OutgoingPart[] => parts.filter((_, index) => keys[index] === key);
  const content = writeContent(under("content"), extra, "");
  const [legacy] = under("function_call");
  const written = {
    role: "assistant",
    content: content.length > 0 ? content : null,
    ...entry(
      "tool_calls",
      under("tool_calls").map((part) => writeCall(part, customTools)),
    ),
    ...(legacy?.type === "toolCall" && {
      function_call: { name: legacy.name, arguments: argumentsText(legacy) },
    }),
    ...entry("refusal", joinTexts(under("refusal"), "")),
    ...entry(
      "images",
      under("images").map((part) => writePart(part)),
    ),
    ...writeDetails(parts, extra),
  };
  return withExtra(written, extra);
}

/** The signatures, reasoning and citations of a reply. */
export function writeDetails(parts: OutgoingPart[], extra: Extra): JsonObject {
  const signature = flatMap(parts, (part) => (part.type === "text" && part.textSignature) || [])[0];
  const annotations = entry("annotations", [
    ...writeAnnotations(parts),
    ...asList(extra.annotations),
  ]);
  return Object.assign(signed(signature), reasoningOf(parts), annotations);
}

export function writeCall(part: OutgoingPart, customTools?: CustomTools): JsonObject {
  if (part.type !== "toolCall") return asObject(part.type === "provider" && part.data);
  const { id, name, thoughtSignature, extra } = part;
  const input = extra["~custom"] || customTools?.has(name) ? freeTextOf(part) : undefined;
  const body =
    input === undefined
      ? { type: "function", function: { name, arguments: argumentsText(part) } }
      : { type: "custom", custom: { name, input } };
  return withExtra({ id, ...body, ...(!storedDetail(part) && signed(thoughtSignature)) }, extra);
}

function signed(signature: string | undefined): JsonObject {
  return signature ? { extra_content: { google: { thought_signature: signature } } } : {};
}

/** A message has each key once, so the reasoning of several blocks is joined. */
function reasoningOf(parts: OutgoingPart[]): JsonObject {
  const details = flatMap(parts, (part) => (part.type === "toolCall" && storedDetail(part)) || []);
  const keys: JsonObject = details.length > 0 ? { reasoning_details: details } : {};
  for (const part of parts) {
    if (part.type !== "thinking" || keyOf(part) !== "reasoning") continue;
    const written = writeReasoning(part) ?? { reasoning_content: part.thinking };
    for (const key of asList(part.extra["~keys"])) setOwn(written, String(key), part.thinking);
    for (const [key, value] of Object.entries(written)) {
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
