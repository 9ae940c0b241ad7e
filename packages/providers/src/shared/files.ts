import { splitDataUrl } from "@turnwire/core/internal";
import type { FilePart, ImageContent } from "@turnwire/types/chat";
import type { FormatData } from "./provider-data.js";

export const PDF = "application/pdf";

/** The image types that OpenAI, Anthropic and Bedrock take. */
export const WEB_IMAGE_TYPES: readonly string[] = [
  "image/png",
  "image/jpeg",
  "image/gif",
  "image/webp",
];

/** The media type without its parameters, in the spelling that providers take. */
export function mediaTypeOf({ mimeType = "" }: Pick<FilePart, "mimeType">): string {
  return mimeType.replace(/;.*/s, "").toLowerCase().replace("image/jpg", "image/jpeg");
}

export function isImage(file: Pick<FilePart, "mimeType">): boolean {
  return mediaTypeOf(file).startsWith("image/");
}

export function isAudio(file: Pick<FilePart, "mimeType">): boolean {
  return mediaTypeOf(file).startsWith("audio/");
}

/** How each type's first bytes read in base64. */
const IMAGE_SIGNATURES: [RegExp, string][] = [
  [/^iVBORw0KGg/, "image/png"],
  [/^\/9j\//, "image/jpeg"],
  [/^R0lGOD[dl]h/, "image/gif"],
  [/^UklGR.{6}XRUJQ/, "image/webp"],
];

function imageTypeOf(data = ""): string | undefined {
  return IMAGE_SIGNATURES.find(([start]) => start.test(data))?.[1];
}

/** The type that an image's bytes plainly have, if it names another. */
export function otherImageType(image: FilePart): string | undefined {
  const actual = imageTypeOf(image.data);
  return isImage(image) && actual !== mediaTypeOf(image) ? actual : undefined;
}

export function isWebUrl(url: string | undefined): boolean {
  return /^https?:\/\//i.test(url ?? "");
}

export function toDataUrl({ mimeType = "application/octet-stream", data }: FilePart): string {
  return `data:${mimeType};base64,${data}`;
}

/** The file that a data URL holds, or that any other URL refers to. `mimeType` is for the latter. */
export function fileAt(url: string, mimeType?: string): FilePart {
  const inline = splitDataUrl(url);
  if (inline?.isBase64 && inline.mediaType)
    return { type: "file", mimeType: inline.mediaType + inline.parameters, data: inline.body };
  return { type: "file", ...(mimeType && { mimeType }), url };
}

/** OpenAI's `file_data`, which is a URL or bare base64. */
export function fileIn(fileData: string, hints: FormatData, urlType?: string): FilePart {
  if (fileData.includes(":")) return fileAt(fileData, urlType);
  hints["~bareData"] = true;
  const mimeType = imageTypeOf(fileData) ?? documentType({ data: fileData });
  return { type: "file", mimeType, data: fileData };
}

/** An inline image has a content kind of its own. Any other file stays a file part. */
export function imageOrFile(file: FilePart): ImageContent | FilePart {
  const { type, data, mimeType, name, ...rest } = file;
  const isInline = data !== undefined && mimeType && isImage(file) && name === undefined;
  return isInline ? { type: "image", data, mimeType, ...rest } : file;
}

/** The content of a text file. Undefined for any other file, and for bytes that are not UTF-8. */
export function textOfFile(file: FilePart): string | undefined {
  const isText = /^text\/|^application\/(.+\+)?(json|xml|(x-)?yaml|javascript)$/.test(
    mediaTypeOf(file),
  );
  if (file.text !== undefined || file.data === undefined || !isText) return file.text;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(file.data));
  } catch {
    return undefined;
  }
}

/** The type of a document that states none, as far as its content tells. */
export function documentType(source: Pick<FilePart, "data" | "text" | "url"> = {}): string {
  if (source.data?.startsWith("JVBERi")) return PDF;
  const isText = textOfFile({ type: "file", mimeType: "text/plain", ...source }) !== undefined;
  return isText ? "text/plain" : "application/octet-stream";
}

export function fromBase64(data: string): Uint8Array {
  return Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
}

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  // In pieces, since a call takes a limited number of arguments.
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}
