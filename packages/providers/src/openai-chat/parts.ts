// The parts of a message's `content`, in both directions.
import { unreachable } from "@turnwire/core/internal";
import type { CacheControl, FilePart } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import { type CacheStyle, readCacheMark, styleHint } from "../shared/cache-styles.js";
import {
  fileAt,
  fileIn,
  imageOrFile,
  isAudio,
  isImage,
  mediaTypeOf,
  PDF,
  toDataUrl,
} from "../shared/files.js";
import { entry, type JsonObject, merge } from "../shared/json.js";
import type { File, PreparedPart } from "../shared/prepared-parts.js";
import { type FormatData, omits, withKeptKeys } from "../shared/provider-data.js";
import { type InputPart, providerPart } from "../shared/read/content.js";
import type { Field } from "../shared/read/field.js";
import { PART_BREAKPOINT, PART_CACHE_CONTROL, type Vendor } from "./vendors.js";

export const CACHE_STYLES = [PART_CACHE_CONTROL, PART_BREAKPOINT];

/** The parts that hold a URL, and what each refers to. */
const URL_PARTS = new Map([
  ["image_url", "image/*"],
  ["video_url", "video/*"],
  ["audio_url", "audio/*"],
  ["document_url", PDF],
]);

/** The `format` of `input_audio` for each media type that OpenAI takes. */
export const AUDIO_FORMATS = new Map([
  ["audio/wav", "wav"],
  ["audio/x-wav", "wav"],
  ["audio/mpeg", "mp3"],
  ["audio/mp3", "mp3"],
]);

/** A mark in either style. Adds a hint if the vendor's usual style is another. */
export function readMark(
  source: Field,
  usual: CacheStyle | undefined,
  hints: FormatData,
): { cacheControl?: CacheControl } {
  for (const style of CACHE_STYLES) {
    const mark = readCacheMark(source, style);
    if (!mark.cacheControl) continue;
    Object.assign(hints, styleHint(mark, style, usual));
    return mark;
  }
  return {};
}

export function readPart(part: Field, usual: CacheStyle | undefined): InputPart {
  const type = part.get("type").string();
  const hints: FormatData = {};
  const value =
    type === "text"
      ? ({ type, text: part.get("text").string() } as const)
      : readFile(part, type, hints);
  if (!value) return providerPart("openai-chat", type, part);
  const kept = part.keepRest(Object.assign(value, readMark(part, usual, hints)), hints);
  return kept.type === "file" ? imageOrFile(kept) : kept;
}

function readFile(part: Field, type: string, hints: FormatData): FilePart | undefined {
  const holder = part.get(type);
  const urlType = URL_PARTS.get(type);
  if (urlType) {
    const isBare = typeof holder.value === "string";
    if (isBare !== (type === "document_url")) hints["~bareUrl"] = isBare;
    if (holder.find(["detail"]).value === "auto") holder.skip(["detail"]);
    const file = fileAt((isBare ? holder : holder.get("url")).string(), urlType);
    if (type !== "image_url" || !isImage(file)) hints["~type"] = type;
    return type === "document_url"
      ? merge(file, entry("name", part.get("document_name").string("")))
      : file;
  }
  if (type === "input_audio" && holder.find(["format"]).present) {
    const format = holder.get("format").string();
    return {
      type: "file",
      mimeType: format === "mp3" ? "audio/mpeg" : `audio/${format}`,
      data: holder.get("data").string(),
    };
  }
  if (type !== "file" || !holder.present) return undefined;
  const name = entry("name", holder.get("filename").string(""));
  if (!holder.get("file_data").present) {
    return holder.get("file_id").present
      ? { type: "file", ...name, fileId: holder.get("file_id").string() }
      : undefined;
  }
  const file = merge(fileIn(holder.get("file_data").string(), hints, PDF), name);
  if (!name) hints["~omit"] = ["filename"];
  if (isImage(file)) hints["~type"] = "file";
  return file;
}

export function writePart(part: PreparedPart, vendor?: Vendor): JsonObject {
  return withKeptKeys(typedKeys(part, vendor), part.formatData);
}

function typedKeys(part: PreparedPart, vendor: Vendor | undefined): JsonObject {
  switch (part.type) {
    case "text":
      return part.formatData["~refusal"]
        ? { type: "refusal", refusal: part.text }
        : { type: "text", text: part.text };
    case "thinking":
      return {
        type: "thinking",
        thinking: part.formatData["~bareText"]
          ? part.thinking
          : [{ type: "text", text: part.thinking }],
      };
    case "file":
      return writeFile(part, vendor);
    case "provider":
      return asObject(part.data);
    case "toolCall":
      throw new TypeError("a call is no part of content");
    default:
      return unreachable(part);
  }
}

function writeFile(file: File, vendor: Vendor | undefined): JsonObject {
  const { data, fileId, name, formatData } = file;
  const mediaType = mediaTypeOf(file);
  if (fileId !== undefined)
    return { type: "file", file: { file_id: fileId, ...entry("filename", name) } };
  const url = file.url ?? toDataUrl(file);
  const hinted = typeof formatData["~type"] === "string" ? formatData["~type"] : undefined;
  if (!hinted && data !== undefined && isAudio(file)) {
    return {
      type: "input_audio",
      input_audio: {
        data,
        format: AUDIO_FORMATS.get(mediaType) ?? mediaType.slice("audio/".length),
      },
    };
  }
  const type = hinted ?? (isImage(file) ? "image_url" : (vendor?.pdfPart ?? "file"));
  if (type === "file") {
    const filename = name ?? (omits(formatData, "filename") ? undefined : "document.pdf");
    return {
      type,
      file: { ...entry("filename", filename), file_data: (formatData["~bareData"] && data) || url },
    };
  }
  const isBare = formatData["~bareUrl"] ?? type === "document_url";
  return {
    type,
    [type]: isBare ? url : { url },
    ...(type === "document_url" && entry("document_name", name)),
  };
}
