// A `Context` has one system prompt, where a request may have several messages of several blocks.
// The text is stored once, and the hint `~system` keeps the lengths by which to cut it again.
// In that hint, the stored key `extra` holds the format data of a message or a block.

import type { CacheControl, TextContent } from "@turnwire/types/chat";
import { asObject, isRecord } from "@turnwire/validators/internal";
import type { FormatName } from "./format.js";
import { asList, isEmpty, type JsonObject } from "./json.js";
import { type FormatData, formatDataOf } from "./provider-data.js";
import { isCount } from "./read/field.js";

export const PARAGRAPH_BREAK = "\n\n";

/** One message of instructions. */
export interface StoredInstruction {
  texts: TextContent[];
  formatData: FormatData;
}

interface JoinedInstructions {
  systemPrompt: string;
  systemCacheControl?: CacheControl;
  layout?: JsonObject[];
}

export function joinInstructions(
  instructions: StoredInstruction[],
  format: FormatName,
): JoinedInstructions {
  const texts: TextContent[] = [];
  for (const instruction of instructions) for (const text of instruction.texts) texts.push(text);
  const last = texts.at(-1);
  if (!last) return { systemPrompt: "" };
  const systemCacheControl = last.cacheControl;
  const isPlain =
    texts.length === 1 &&
    last.text &&
    !last.providerData &&
    isEmpty(instructions[0]?.formatData ?? {});
  if (isPlain) return { systemPrompt: last.text, systemCacheControl };
  const layout = instructions.map(({ texts, formatData }) => ({
    ...(!isEmpty(formatData) && { extra: formatData }),
    blocks: texts.map((block) => ({
      length: block.text.length,
      ...(block !== last && block.cacheControl && { cacheControl: block.cacheControl }),
      ...(block.providerData && { extra: formatDataOf(block, format) }),
    })),
  }));
  const systemPrompt = texts
    .map(({ text }) => text)
    .filter(Boolean)
    .join(PARAGRAPH_BREAK);
  return { systemPrompt, systemCacheControl, layout };
}

/** The instructions that a layout describes. `fits` is false once an edit has changed the lengths. */
export function splitPrompt(
  prompt: string,
  layout: unknown,
  format: string,
): { instructions: StoredInstruction[]; fits: boolean } {
  let start = 0;
  let fits = true;
  function cut(stored: unknown): TextContent {
    const { length, cacheControl, extra } = asObject(stored);
    if (length !== 0 && start > 0) {
      fits &&= prompt.startsWith(PARAGRAPH_BREAK, start);
      start += PARAGRAPH_BREAK.length;
    }
    const text = prompt.slice(start, start + (isCount(length) ? length : 0));
    fits &&= text.length === length;
    start += text.length;
    return {
      type: "text",
      text,
      ...(isRecord(cacheControl) && { cacheControl }),
      ...(isRecord(extra) && { providerData: { [format]: extra } }),
    };
  }
  const instructions = asList(layout)
    .map(asObject)
    .map(({ blocks, extra }) => ({
      texts: asList(blocks).map(cut),
      formatData: asObject(extra),
    }));
  return { instructions, fits: fits && start === prompt.length };
}
