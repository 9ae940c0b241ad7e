import { parseJsonExact, unreachable } from "@turnwire/core/internal";
import { asObject } from "@turnwire/validators/internal";
import { entry, type JsonObject } from "../shared/json.js";
import type { File, PreparedCitation, PreparedPart } from "../shared/prepared-parts.js";
import { type FormatData, withKeptKeys } from "../shared/provider-data.js";
import { mediaFormatOf, mediaTypeFor } from "./media.js";

/** The block, then its `cachePoint` if it has a mark. */
export function withMark(
  block: JsonObject,
  { cachePoint, ...formatData }: FormatData,
): JsonObject[] {
  return cachePoint
    ? [withKeptKeys(block, formatData), { cachePoint }]
    : [withKeptKeys(block, formatData)];
}

export function writeBlocks(parts: readonly PreparedPart[], isInResult = false): JsonObject[] {
  return parts.flatMap((part) => withMark(typedKeys(part, isInResult), part.formatData));
}

function typedKeys(part: PreparedPart, isInResult: boolean): JsonObject {
  switch (part.type) {
    case "text": {
      const { text, citations, formatData } = part;
      const json = isInResult && formatData["~json"] ? parseJsonExact(text) : undefined;
      if (json !== undefined) return { json };
      if (formatData["~guarded"]) return { guardContent: { text: { text } } };
      return citations?.length
        ? { citationsContent: { content: [{ text }], citations: citations.map(writeCitation) } }
        : { text };
    }
    case "thinking": {
      const { thinking: text, thinkingSignature: signature, redacted } = part;
      return {
        reasoningContent: redacted
          ? { redactedContent: signature }
          : { reasoningText: { text, ...entry("signature", signature) } },
      };
    }
    case "toolCall":
      return { toolUse: { toolUseId: part.id, name: part.name, input: part.arguments } };
    case "file":
      return writeFile(part);
    case "provider":
      return asObject(part.data);
    default:
      return unreachable(part);
  }
}

function writeFile(file: File): JsonObject {
  const { kind = "document", format = "txt" } = mediaFormatOf(file) ?? {};
  const { data, text, url, name } = file;
  const asRead = file.formatData["~format"];
  const keepsFormat =
    asRead === "" || (asRead !== undefined && mediaTypeFor(kind, asRead) === file.mimeType);
  const inline = data === undefined ? { text } : { bytes: data };
  return {
    [kind]: {
      ...entry("format", keepsFormat ? asRead : format),
      ...(kind === "document" && { name }),
      source: url ? { s3Location: { uri: url } } : inline,
    },
  };
}

export function writeCitation({ url, title, citedText, formatData }: PreparedCitation): JsonObject {
  const passage = citedText && { sourceContent: [{ text: citedText }] };
  return withKeptKeys(
    { ...entry("title", title), ...passage, ...(url && { location: { web: { url } } }) },
    formatData,
  );
}
