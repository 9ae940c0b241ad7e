import { parseJsonExact } from "@turnwire/core/internal/exact-numbers/note-numbers";
import { unreachable } from "@turnwire/core/internal/unreachable";
import { asObject } from "@turnwire/validators/internal/json";
import { entry, type JsonObject } from "../shared/json.js";
import { flatMap } from "../shared/lists.js";
import type { File, OutgoingCitation, OutgoingPart } from "../shared/outgoing.js";
import { type Extra, withExtra } from "../shared/provider-data.js";
import { mediaFormatOf } from "./media.js";

/** The block, then its `cachePoint` if it has a mark. */
export function withMark(block: JsonObject, { cachePoint, ...extra }: Extra): JsonObject[] {
  return cachePoint ? [withExtra(block, extra), { cachePoint }] : [withExtra(block, extra)];
}

export function writeBlocks(parts: readonly OutgoingPart[], isInResult = false): JsonObject[] {
  return flatMap(parts, (part) => withMark(typedKeys(part, isInResult), part.extra));
}

function typedKeys(part: OutgoingPart, isInResult: boolean): JsonObject {
  switch (part.type) {
    case "text": {
      const { text, citations, extra } = part;
      const json = isInResult && extra["~json"] ? parseJsonExact(text) : undefined;
      if (json !== undefined) return { json };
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
  const inline = data === undefined ? { text } : { bytes: data };
  return {
    [kind]: {
      format,
      ...(kind === "document" && { name }),
      source: url ? { s3Location: { uri: url } } : inline,
    },
  };
}

export function writeCitation({ url, title, citedText, extra }: OutgoingCitation): JsonObject {
  const passage = citedText && { sourceContent: [{ text: citedText }] };
  return withExtra(
    { ...entry("title", title), ...passage, ...(url && { location: { web: { url } } }) },
    extra,
  );
}
