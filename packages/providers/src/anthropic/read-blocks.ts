import type { Citation, FilePart, ProviderPart } from "@turnwire/types/chat";
import { CACHE_CONTROL, readCacheMark } from "../shared/cache-styles.js";
import { imageOrFile, PDF } from "../shared/files.js";
import { entry, hasItem } from "../shared/json.js";
import type { Builder, TextBuilder } from "../shared/read/builders.js";
import type { InputPart } from "../shared/read/content.js";
import type { Field } from "../shared/read/field.js";
import type { Reply } from "../shared/read/reply.js";
import { PARAGRAPH_BREAK } from "../shared/system-prompt.js";

/** A block of instructions, of a user's message or of a result. */
export function readInputBlock(block: Field): InputPart {
  const type = block.get("type").string();
  if (type === "text") {
    const citations = entry("citations", block.get("citations").items().map(readCitation));
    return block.keepRest({
      type,
      text: block.get("text").string(),
      ...citations,
      ...readCacheMark(block, CACHE_CONTROL),
    });
  }
  const isFile = type === "image" || type === "document" || type === "search_result";
  return (isFile && readFile(block, type)) || readProviderPart(block);
}

function readFile(block: Field, type: string): InputPart | undefined {
  const source = block.get("source");
  const blocks = type === "search_result" ? block.get("content") : source.get("content");
  const texts = type === "image" ? undefined : readTexts(blocks);
  const content = texts
    ? { mimeType: "text/plain", text: texts.join(PARAGRAPH_BREAK) }
    : type === "search_result"
      ? undefined
      : readSource(source, type);
  if (!content) return undefined;
  if (texts && type === "document") source.skip(["type"]);
  const file: FilePart = {
    type: "file",
    ...content,
    ...entry("name", block.get("title").string("")),
    ...readCacheMark(block, CACHE_CONTROL),
  };
  const layout = texts && { "~type": type, "~lengths": texts.map(({ length }) => length) };
  return imageOrFile(block.keepRest(file, layout));
}

/** The texts of a list that has nothing else. */
function readTexts(blocks: Field): string[] | undefined {
  const hasOthers = hasItem(
    blocks.value,
    (block) => block.type !== "text" || Object.keys(block).length > 2,
  );
  if (!Array.isArray(blocks.value) || hasOthers) return undefined;
  return blocks.items().map((block) => block.get("text").string());
}

function readSource(source: Field, blockType: string): Partial<FilePart> | undefined {
  const byReference = blockType === "image" ? "image/*" : undefined;
  switch (source.get("type").string("")) {
    case "base64":
      return { mimeType: source.get("media_type").string(), data: source.get("data").string() };
    case "text":
      return {
        mimeType: source.get("media_type").string("text/plain"),
        text: source.get("data").string(),
      };
    case "url":
      return { mimeType: byReference ?? PDF, url: source.get("url").string() };
    case "file":
      return { ...entry("mimeType", byReference), fileId: source.get("file_id").string() };
    default:
      return undefined;
  }
}

function readProviderPart(block: Field): ProviderPart {
  const mark = readCacheMark(block, CACHE_CONTROL);
  const whole = block.object();
  const { cache_control, ...unmarked } = whole;
  const kind = block.get("type").string();
  return {
    type: "provider",
    format: "anthropic",
    kind,
    data: mark.cacheControl ? unmarked : whole,
    ...mark,
  };
}

export function readCitation(citation: Field): Citation {
  const title = citation.get("title").string("") || citation.get("document_title").string("");
  return citation.keepRest({
    ...entry("url", citation.get("url").string("")),
    ...entry("title", title),
    ...entry("citedText", citation.get("cited_text").string("")),
  });
}

/** Adds a whole block of a reply. */
export function readReplyBlock(source: Field, reply: Reply): void {
  const block = openBlock(source, reply);
  if (!block) reply.add(readProviderPart(source));
  else if (block.kind === "toolcall") reply.endCall(block, source.get("input").object({}));
  else endText(block);
}

/** Claude's own white space goes back as a block, since signed thinking must keep its place. */
export function endText(block: TextBuilder): void {
  const isWhiteSpace = block.kind === "text" && block.text !== "" && !block.text.trim();
  if (isWhiteSpace) block.formatData["~whiteSpace"] = true;
  block.end();
}

/** Starts a block with the text that it has so far. Undefined for a kind that only Anthropic has. */
export function openBlock(source: Field, reply: Reply): Builder | undefined {
  reply.sources.part = source;
  const type = source.get("type").string();
  if (!["text", "thinking", "redacted_thinking", "tool_use"].includes(type)) return undefined;
  const mark = readCacheMark(source, CACHE_CONTROL);
  if (type === "tool_use") {
    const [id, name] = [source.get("id").string(""), source.get("name").string()];
    source.skip(
      source.get("caller").get("type").value === "direct" ? ["input", "caller"] : ["input"],
    );
    return Object.assign(reply.call(id, name, source.rest()), mark);
  }
  const redacted = type === "redacted_thinking";
  const text = redacted ? "" : source.get(type).string("");
  const signature = redacted
    ? source.get("data").string()
    : type === "text"
      ? ""
      : source.get("signature").string("");
  const citations = source.get("citations").items().map(readCitation);
  const block = reply.text(type === "text" ? "text" : "thinking", source.rest());
  return Object.assign(block, { signature, redacted, citations }, mark).append(text);
}
