import type { Citation } from "@turnwire/types/chat";
import { entry, type JsonObject } from "./json.js";
import type { OutgoingCitation } from "./outgoing.js";
import type { Field } from "./read/field.js";

/** The keys that the annotations of both OpenAI formats share. */
export function readUrlCitation(source: Field): Citation {
  const index = (key: string): number | undefined =>
    source.get(key).present ? source.get(key).count() : undefined;
  return {
    ...entry("url", source.get("url").string("")),
    ...entry("title", source.get("title").string("")),
    ...entry("startIndex", index("start_index")),
    ...entry("endIndex", index("end_index")),
  };
}

/** A citation without indexes is for its whole block, which has this `length` and starts at `offset`. */
export function writeUrlCitation(
  { url, title = "", startIndex = 0, endIndex }: OutgoingCitation,
  offset: number,
  length: number,
): JsonObject {
  return { url, title, start_index: offset + startIndex, end_index: offset + (endIndex ?? length) };
}
