import type { Citation } from "@turnwire/types/chat";
import { textLength } from "@turnwire/validators/internal";
import type { JsonObject } from "../shared/json.js";
import { readUrlCitation, writeUrlCitation } from "../shared/openai-citations.js";
import type { PreparedPart } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import type { Field } from "../shared/read/field.js";

export function isCitation(annotation: Field): boolean {
  return annotation.get("url_citation").present && annotation.get("type").is("url_citation");
}

export function readCitation(annotation: Field): Citation {
  return annotation.keepRest(readUrlCitation(annotation.get("url_citation")));
}

/** A message has one text, so the indexes of each block move by the text before it. */
export function writeAnnotations(parts: readonly PreparedPart[]): JsonObject[] {
  const annotations: JsonObject[] = [];
  if (!parts.some((part) => part.type === "text" && part.citations)) return annotations;
  let offset = 0;
  for (const part of parts) {
    if (part.type !== "text") continue;
    const length = textLength(part.text);
    for (const citation of part.citations ?? []) {
      const url_citation = writeUrlCitation(citation, offset, length);
      annotations.push(withKeptKeys({ type: "url_citation", url_citation }, citation.formatData));
    }
    offset += length;
  }
  return annotations;
}
