import type { Citation } from "@turnwire/types/chat";
import type { JsonObject } from "./json.js";
import type { PreparedCitation } from "./prepared-parts.js";
import type { Field } from "./read/field.js";

/** The keys that the annotations of both OpenAI formats share. */
export function readUrlCitation(source: Field): Citation {
  const citation: Citation = {};
  const [url, title] = [source.get("url").string(""), source.get("title").string("")];
  const [start, end] = [source.get("start_index"), source.get("end_index")];
  if (url) citation.url = url;
  if (title) citation.title = title;
  if (start.present) citation.startIndex = start.count();
  if (end.present) citation.endIndex = end.count();
  return citation;
}

/** A citation without indexes is for its whole block, which has this `length` and starts at `offset`. */
export function writeUrlCitation(
  { url, title = "", startIndex = 0, endIndex }: PreparedCitation,
  offset: number,
  length: number,
): JsonObject {
  return { url, title, start_index: offset + startIndex, end_index: offset + (endIndex ?? length) };
}
