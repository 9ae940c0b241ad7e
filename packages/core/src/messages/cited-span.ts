import type { CitationInput, CitationSnake, TextContent } from "@turnwire/types/chat";
import { CitationSchema } from "@turnwire/validators/chat";
import { inCamelCase } from "./camel-case.js";

export interface CitedSpan {
  /** The claim that the source supports: `block.text.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
}

/**
 * The text that a citation supports, and its place in JavaScript's own indexes: the stored ones
 * count code points. Without indexes it is the whole block, and one past the end stops there.
 */
export function citedSpan(
  { text }: Pick<TextContent, "text">,
  citation: CitationInput | CitationSnake,
): CitedSpan {
  const { startIndex = 0, endIndex = text.length } = inCamelCase(CitationSchema, citation);
  const start = skipCodePoints(text, 0, startIndex);
  const end = skipCodePoints(text, start, endIndex - startIndex);
  return { text: text.slice(start, end), start, end };
}

function skipCodePoints(text: string, from: number, count: number): number {
  let index = from;
  for (let left = count; left > 0 && index < text.length; left--) {
    index += (text.codePointAt(index) as number) > 0xffff ? 2 : 1;
  }
  return index;
}
