import type { Field } from "@turnwire/core/internal";
import type { Citation } from "@turnwire/types/chat";
import { CitationSchema } from "@turnwire/validators/chat";
import { withoutUndefined } from "../shared/fields.js";
import { fieldOf } from "../shared/read.js";
import { UNKNOWN_MEDIA_TYPE } from "./files.js";
import { CITED } from "./hints.js";
import {
  applyDifference,
  difference,
  metadataField,
  readMetadata,
  uiKeysOf,
  withUIKeys,
} from "./metadata.js";
import type { SourceUIPart, UICitation } from "./types.js";

export function writeCitations(citations: Citation[], text: string): UICitation[] {
  const offsets = codePointOffsets(text);
  const toOffset = (index: number | undefined): number | undefined =>
    index === undefined ? undefined : (offsets[index] ?? text.length);

  return citations.map((citation, index) => {
    const { url, title, citedText } = citation;
    const others = uiKeysOf(citation).providerMetadata;
    const source: UICitation["source"] = {
      type: "source",
      id: `citation-${index}`,
      ...(url === undefined
        ? { sourceType: "document", mediaType: UNKNOWN_MEDIA_TYPE, title: title ?? "" }
        : withoutUndefined({ sourceType: "url", url, title })),
      ...metadataField("providerMetadata", {}, others),
    };
    const [startIndex, endIndex] = [citation.startIndex, citation.endIndex].map(toOffset);
    const written = withoutUndefined({ source, startIndex, endIndex, citedText });
    const stored = difference(citation, readCitation(fieldOf(written), offsets));
    return {
      ...written,
      source: { ...source, ...metadataField("providerMetadata", stored, others) },
    };
  });
}

export function readCitations(citations: Field, text: string): Citation[] {
  const offsets = codePointOffsets(text);
  return citations.objects().map((citation) => readCitation(citation, offsets));
}

/** One source part for each URL or titled document that is cited, for UIs that list sources. */
export function sourceParts(citations: Citation[]): SourceUIPart[] {
  const sources = new Map<string, SourceUIPart>();
  const mark = metadataField("providerMetadata", { [CITED]: true });
  for (const { url, title } of citations) {
    const sourceId = url || title;
    if (!sourceId || sources.has(sourceId)) continue;
    const source: SourceUIPart = url
      ? withoutUndefined({ type: "source-url", sourceId, url, title })
      : { type: "source-document", sourceId, mediaType: UNKNOWN_MEDIA_TYPE, title: sourceId };
    sources.set(sourceId, { ...source, ...mark });
  }
  return [...sources.values()];
}

function readCitation(citation: Field, offsets: number[]): Citation {
  const source = citation.get("source");
  const isUrl = source.get("sourceType").oneOf(["url", "document"]) === "url";
  const derived = {
    url: isUrl ? source.get("url").string() : undefined,
    title: source.get("title").optional?.string() || undefined,
    citedText: citation.get("citedText").optional?.string(),
    startIndex: codePointIndex(offsets, citation.get("startIndex").optional?.count()),
    endIndex: codePointIndex(offsets, citation.get("endIndex").optional?.count()),
  };
  const { stored, others } = readMetadata(source, "providerMetadata");
  source.skip(["type", "id"]);
  const { mediaType, ...unread } = source.rest(true);
  source.take();
  return withUIKeys(stored.parse(CitationSchema, applyDifference(derived, stored)), {
    ...citation.rest(true),
    ...unread,
    ...(mediaType !== undefined && mediaType !== UNKNOWN_MEDIA_TYPE && { mediaType }),
    ...others,
  });
}

/** Where each code point starts, in UTF-16 code units. */
function codePointOffsets(text: string): number[] {
  let end = 0;
  return Array.from(text, ({ length }) => {
    end += length;
    return end - length;
  });
}

/** The number of code points that start before an offset. */
function codePointIndex(offsets: number[], offset: number | undefined): number | undefined {
  if (offset === undefined) return undefined;
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((offsets[middle] as number) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
