// Gemini lists its sources beside the reply, with ranges in UTF-8 bytes. Citations are on their text.
import { addProviderData } from "@turnwire/core/internal";
import type { Citation } from "@turnwire/types/chat";
import { asObject, textLength } from "@turnwire/validators/internal";
import { asList, entry, type JsonObject } from "../shared/json.js";
import type { PreparedPart } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import type { TextBuilder } from "../shared/read/builders.js";
import type { Field } from "../shared/read/field.js";
import type { Reply } from "../shared/read/reply.js";

/** Turns the supports into citations. The sources stay in the response's provider data too. */
export function readGrounding(metadata: Field, reply: Reply): void {
  const texts = reply.parts.blocks().filter((block): block is TextBuilder => block.kind === "text");
  const sources = asList(metadata.get("groundingChunks").value).map((chunk) =>
    asObject(Object.values(asObject(chunk))[0]),
  );
  const finder = new SegmentFinder(texts);
  for (const support of texts.length > 0 ? metadata.get("groundingSupports").items() : []) {
    const { block, range } = finder.find(support.get("segment"));
    const indexes = support.get("groundingChunkIndices").items();
    support.skip(["segment"]);
    for (const [position, index] of indexes.entries()) {
      const { uri, title } = sources[index.count()] ?? {};
      const source = {
        ...(typeof uri === "string" && { url: uri }),
        ...(typeof title === "string" && { title }),
      };
      const formatData = { ...(position === 0 && support.rest()), "~chunk": index.count() };
      block.citations.push(addProviderData({ ...source, ...range }, "gemini", formatData));
    }
  }
  reply.keep({ candidate: { groundingMetadata: metadata.rest() } });
}

/**
 * Finds a segment by its text. Its byte offsets count from a part in a response but from the whole
 * text in a stream, so they only choose among repeats.
 */
class SegmentFinder {
  readonly #blocks: TextBuilder[];
  #block = 0;
  /** The start of the last segment, in UTF-16 units and in code points. */
  #unit = 0;
  #point = 0;

  constructor(blocks: TextBuilder[]) {
    this.#blocks = blocks;
  }

  find(segment: Field): { block: TextBuilder; range: Pick<Citation, "startIndex" | "endIndex"> } {
    const text = segment.get("text").string("");
    // A character has at most three bytes for each UTF-16 unit.
    const earliest = Math.floor(segment.get("startIndex").count(0) / 3);
    for (let step = 0; text && step <= this.#blocks.length; step++) {
      const index = (this.#block + step) % this.#blocks.length;
      const block = this.#blocks[index] as TextBuilder;
      const [unit, point] = step === 0 ? [this.#unit, this.#point] : [0, 0];
      const exact = segment.get("startIndex").count(0);
      const likely = block.text.startsWith(text, exact)
        ? exact
        : block.text.indexOf(text, Math.max(unit, earliest));
      const found = likely >= unit ? likely : block.text.indexOf(text, unit);
      if (found < 0) continue;
      const startIndex = point + textLength(block.text.slice(unit, found));
      [this.#block, this.#unit, this.#point] = [index, found, startIndex];
      return { block, range: { startIndex, endIndex: startIndex + textLength(text) } };
    }
    return { block: this.#blocks.at(-1) as TextBuilder, range: {} };
  }
}

/** `kept` is the rest of the metadata, where the reply came from Gemini. A stream has one text, not parts. */
export function writeGrounding(
  parts: readonly PreparedPart[],
  kept: unknown,
  isStream: boolean,
): JsonObject | undefined {
  if (!parts.some((part) => part.type === "text" && part.citations)) return undefined;
  const chunks = [...asList(asObject(kept).groundingChunks)];
  const supports: JsonObject[] = [];
  let before = 0;
  for (const [partIndex, part] of parts.entries()) {
    if (part.type !== "text") continue;
    const { units, bytes } = offsetsOf(part.text);
    const length = units.length - 1;
    const byRange = new Map<string, unknown[]>();
    for (const { url, title, startIndex = 0, endIndex = length, formatData } of part.citations ??
      []) {
      const chunk =
        formatData["~chunk"] ?? chunks.push({ web: { uri: url, ...entry("title", title) } }) - 1;
      const range = `${startIndex} ${endIndex}`;
      if (!byRange.has(range)) {
        const first = Math.min(startIndex, length);
        const last = Math.max(first, Math.min(endIndex, length));
        const start = before + (bytes[first] ?? 0);
        const place = !isStream && partIndex > 0 && { partIndex };
        const segment = {
          ...place,
          ...(start > 0 && { startIndex: start }),
          endIndex: before + (bytes[last] ?? 0),
          text: part.text.slice(units[first], units[last]),
        };
        byRange.set(range, []);
        supports.push(
          withKeptKeys({ segment, groundingChunkIndices: byRange.get(range) }, formatData),
        );
      }
      byRange.get(range)?.push(chunk);
    }
    if (isStream) before += bytes[length] ?? 0;
  }
  return supports.length > 0
    ? withKeptKeys({ groundingChunks: chunks, groundingSupports: supports }, kept)
    : undefined;
}

/** Where each code point starts, and where the text ends, in UTF-16 units and in UTF-8 bytes. */
function offsetsOf(text: string): { units: number[]; bytes: number[] } {
  const [units, bytes] = [[0], [0]];
  for (let unit = 0, byte = 0; unit < text.length; ) {
    const point = text.codePointAt(unit) ?? 0;
    unit += point > 0xffff ? 2 : 1;
    byte += point < 0x80 ? 1 : point < 0x800 ? 2 : point <= 0xffff ? 3 : 4;
    units.push(unit);
    bytes.push(byte);
  }
  return { units, bytes };
}
