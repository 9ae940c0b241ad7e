// The parts of an input message or of a call's output, in both directions.
import type { FilePart } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import {
  CACHE_BREAKPOINT,
  type CacheStyle,
  readCacheMark,
  styleHint,
} from "../shared/cache-styles.js";
import { fileAt, fileIn, imageOrFile, isAudio, isImage, PDF, toDataUrl } from "../shared/files.js";
import { entry, type JsonObject, merge } from "../shared/json.js";
import type { File, PreparedPart } from "../shared/prepared-parts.js";
import { type FormatData, omits, withKeptKeys } from "../shared/provider-data.js";
import { type InputPart, providerPart } from "../shared/read/content.js";
import type { Field } from "../shared/read/field.js";

export function readPart(part: Field, usual: CacheStyle | undefined): InputPart {
  const type = part.get("type").string();
  const hints: FormatData = {};
  const isText = type === "input_text" || type === "output_text" || type === "text";
  const value = isText
    ? ({ type: "text", text: part.get("text").string() } as const)
    : readFile(part, type, hints);
  if (!value) return providerPart("openai-responses", type, part);
  const mark = readCacheMark(part, CACHE_BREAKPOINT);
  Object.assign(hints, styleHint(mark, CACHE_BREAKPOINT, usual));
  const kept = part.keepRest(Object.assign(value, mark), hints);
  return kept.type === "file" ? imageOrFile(kept) : kept;
}

function readFile(part: Field, type: string, hints: FormatData): FilePart | undefined {
  const [id, image] = [part.get("file_id"), part.get("image_url")];
  if (type === "input_image") {
    part.get("detail").is("auto");
    if (typeof image.value === "string") return fileAt(image.string(), "image/*");
    return id.present ? { type: "file", mimeType: "image/*", fileId: id.string() } : undefined;
  }
  if (type === "input_audio") {
    const url = part.get("audio_url");
    return typeof url.value === "string" ? fileAt(url.string(), "audio/*") : undefined;
  }
  if (type !== "input_file") return undefined;
  const name = entry("name", part.get("filename").string(""));
  if (part.get("file_url").present)
    return { type: "file", ...urlType(part.get("file_url").string()), ...name };
  if (!part.get("file_data").present)
    return id.present ? { type: "file", ...name, fileId: id.string() } : undefined;
  const file = fileIn(part.get("file_data").string(), hints);
  if (file.data === undefined) return undefined;
  if (!name) hints["~omit"] = ["filename"];
  if (isImage(file) || isAudio(file)) hints["~type"] = type;
  return merge(file, name);
}

/** A URL comes with no type. Most are PDFs, but one with another ending is not. */
function urlType(url: string): Pick<FilePart, "url" | "mimeType"> {
  const ending = /\/\/[^?#]+\/[^/?#]*\.([a-z]{2,4})(?:[?#]|$)/i
    .exec(url.slice(0, 2000))?.[1]
    ?.toLowerCase();
  return { ...((ending ?? "pdf") === "pdf" && { mimeType: PDF }), url };
}

export function writePart(part: PreparedPart): JsonObject {
  if (part.type === "file") return writeFile(part);
  const written =
    part.type === "text"
      ? { type: "input_text", text: part.text }
      : asObject(part.type === "provider" && part.data);
  return withKeptKeys(written, part.formatData);
}

function writeFile(file: File): JsonObject {
  const { name, url, fileId, formatData } = file;
  if (isImage(file) && !formatData["~type"]) {
    const source = fileId ? { file_id: fileId } : { image_url: url ?? toDataUrl(file) };
    const image = withKeptKeys({ type: "input_image", ...source }, formatData);
    image.detail ??= "auto";
    return image;
  }
  if (isAudio(file) && !fileId && !formatData["~type"]) {
    const mimeType = file.mimeType?.replace("audio/mp3", "audio/mpeg");
    return withKeptKeys(
      { type: "input_audio", audio_url: url ?? toDataUrl({ ...file, mimeType }) },
      formatData,
    );
  }
  const isInline = !fileId && !url;
  const filename =
    name ?? (isInline && !omits(formatData, "filename") ? "document.pdf" : undefined);
  const source = isInline
    ? { file_data: (formatData["~bareData"] && file.data) || toDataUrl(file) }
    : fileId
      ? { file_id: fileId }
      : { file_url: url };
  return withKeptKeys(
    { type: "input_file", ...entry("filename", filename), ...source },
    formatData,
  );
}
