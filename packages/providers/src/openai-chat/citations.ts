import type { Citation } from "@turnwire/types/chat";
import { textLength } from "@turnwire/validators/internal/json";
import type { JsonObject } from "../shared/json.js";
import { readUrlCitation, writeUrlCitation } from "../shared/openai-citations.js";
import type { OutgoingPart } from "../shared/outgoing.js";
import { withExtra } from "../shared/provider-data.js";
import type { Field } from "../shared/read/field.js";

export function isCitation(annotation: Field): boolean {
  return annotation.get("url_citation").present && annotation.get("type").is("url_citation");
}

export function readCitation(annotation: Field): Citation {
  return annotation.keepRest(readUrlCitation(annotation.get("url_citation")));
}

/** A message has one text, so the indexes of each block move by the text before it. */
export function writeAnnotations(parts: readonly OutgoingPart[]): JsonObject[] {
  let offset = 0;
  if (!parts.some((part) => part.type === "text" && part.citations)) return [];
  return parts.flatMap((part) => {
    if (part.type !== "text") return [];
    const [start, length] = [offset, textLength(part.text)];
    offset += length;
    return (part.citations ?? []).map((citation) =>
      withExtra(
        { type: "url_citation", url_citation: writeUrlCitation(citation, start, length) },
        citation.extra,
      ),
    );
  });
}
