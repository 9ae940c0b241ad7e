import type { CacheControl, Citation, FilePart, ProviderPart } from "@turnwire/types/chat";
import { asObject, stringifyExact } from "@turnwire/validators/internal";
import { type CacheStyle, readCacheMark, styleHint } from "../shared/cache-styles.js";
import { documentType, imageOrFile } from "../shared/files.js";
import { asList, entry } from "../shared/json.js";
import { type InputPart, providerPart } from "../shared/read/content.js";
import type { Field } from "../shared/read/field.js";
import type { Reply } from "../shared/read/reply.js";
import { MEDIA_KINDS, mediaFormatOf, mediaTypeFor } from "./media.js";

/** A mark is a block of its own, after what it marks. */
export const CACHE_POINT: CacheStyle = {
  key: "cachePoint",
  tag: ["type", "default"],
  short: "5m",
  long: "1h",
  takes: ["tool", "reply", "result"],
  needsMarks: true,
};

/** A block, and the mark that follows it. */
export interface MarkedBlock {
  block: Field;
  mark: { cacheControl?: CacheControl };
}

/** A `cachePoint` with nothing before it stays a block. */
export function pairMarks(blocks: Field[]): MarkedBlock[] {
  const paired: MarkedBlock[] = [];
  for (const block of blocks) {
    const last = paired.at(-1);
    const mark =
      last && !last.mark.cacheControl && Object.keys(asObject(block.value)).length === 1
        ? readCacheMark(block, CACHE_POINT)
        : {};
    if (last && mark.cacheControl) last.mark = mark;
    else paired.push({ block, mark: {} });
  }
  return paired;
}

/** A block of instructions, of a user's message or of a result. */
export function readInputBlock(block: Field): InputPart {
  if (block.get("text").present) {
    block.get("type").is("text");
    return block.keepRest({ type: "text", text: block.get("text").string() });
  }
  const guarded = block.find(["guardContent", "text", "text"]);
  if (guarded.present)
    return block.keepRest({ type: "text", text: guarded.string() }, { "~guarded": true });
  const json = block.get("json");
  if (json.present)
    return block.keepRest(
      { type: "text", text: stringifyExact(json.checkDepth(json.take())) },
      { "~json": true },
    );
  const other = readFileOrProviderPart(block);
  return other.type === "file" ? imageOrFile(other) : other;
}

export function readFileOrProviderPart(block: Field): FilePart | ProviderPart {
  const kind = MEDIA_KINDS.find((each) => block.get(each).present);
  const media = block.get(kind ?? "image");
  const format = media.get("format").string("");
  const [bytes, text, url] = [["bytes"], ["text"], ["s3Location", "uri"]].map((path) =>
    media.find(["source", ...path]),
  );
  const source = bytes?.present
    ? { data: bytes.string() }
    : text?.present
      ? { text: text.string() }
      : url?.present
        ? { url: url.string() }
        : undefined;
  const mimeType =
    kind === "document" && !format ? documentType(source) : kind && mediaTypeFor(kind, format);
  if (!mimeType || !source)
    return providerPart("bedrock", Object.keys(block.object())[0] ?? "unknown", block);
  const file: FilePart = {
    type: "file",
    mimeType,
    ...entry("name", media.get("name").string("")),
    ...source,
  };
  return block.keepRest(file, mediaFormatOf(file)?.format === format ? {} : { "~format": format });
}

export function isServerCall(toolUse: Field): boolean {
  return toolUse.get("type").value === "server_tool_use";
}

export function readReplyBlock(marked: MarkedBlock, reply: Reply, usual?: CacheStyle): void {
  const { block: source, mark } = marked;
  reply.sources.part = source;
  const hints = styleHint(mark, CACHE_POINT, usual);
  const [toolUse, reasoning, cited] = [
    source.get("toolUse"),
    source.get("reasoningContent"),
    source.get("citationsContent"),
  ];
  const citedTexts = asList(cited.get("content").value).map((each) => asObject(each).text);
  if (toolUse.present && !isServerCall(toolUse)) {
    const [id, name, input] = [
      toolUse.get("toolUseId").string(""),
      toolUse.get("name").string(),
      toolUse.get("input").object({}),
    ];
    toolUse.get("type").is("tool_use");
    reply.endCall(Object.assign(reply.call(id, name, { ...source.rest(), ...hints }), mark), input);
  } else if (reasoning.present) {
    const [text, secret] = [
      reasoning.get("reasoningText"),
      reasoning.get("redactedContent").string(""),
    ];
    const [thinking, signature] = [
      text.get("text").string(""),
      secret || text.get("signature").string(""),
    ];
    Object.assign(
      reply.text("thinking", { ...source.rest(), ...hints }),
      { signature, redacted: secret !== "" },
      mark,
    ).end(thinking);
  } else if (
    source.get("text").present ||
    (citedTexts.length > 0 && citedTexts.every((text) => typeof text === "string"))
  ) {
    const text = source.get("text").string(citedTexts.join(""));
    const citations = cited.get("citations").items().map(readCitation);
    source.get("type").is("text");
    cited.skip(["content"]);
    Object.assign(reply.text("text", { ...source.rest(), ...hints }), { citations }, mark).end(
      text,
    );
  } else reply.add({ ...readFileOrProviderPart(source), ...mark });
}

export function readCitation(citation: Field): Citation {
  const passages = citation.get("sourceContent");
  const isOnePassage = Array.isArray(passages.value) && passages.value.length === 1;
  return citation.keepRest({
    ...entry("url", citation.find(["location", "web", "url"]).string("")),
    ...entry("title", citation.get("title").string("")),
    ...(isOnePassage && entry("citedText", passages.items()[0]?.get("text").string(""))),
  });
}
