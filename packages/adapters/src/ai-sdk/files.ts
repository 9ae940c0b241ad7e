import type { Field } from "@turnwire/core/internal";
import { splitDataUrl } from "@turnwire/core/internal";
import type { FilePart, ImageContent } from "@turnwire/types/chat";
import { withoutUndefined } from "../shared/fields.js";
import type { FileUIPart } from "./types.js";

/** The UI requires a media type, where Turnwire does not. */
export const UNKNOWN_MEDIA_TYPE = "application/octet-stream";

export function writeFile(file: FilePart | ImageContent): FileUIPart {
  const { mimeType, name, fileId, provider, ...source }: Omit<FilePart, "type"> = file;
  const mediaType = mimeType ?? UNKNOWN_MEDIA_TYPE;
  const url = urlOf(source, mediaType);
  const isImage = isInlineImage({
    type: "file",
    mimeType: readMediaType(mediaType, url),
    ...readUrl(url),
  });
  const hasReference = url === "" && fileId !== undefined && provider !== undefined;
  return withoutUndefined({
    type: "file",
    mediaType,
    url,
    // Read back, this would be the name of an `ImageContent`, which has no key for it.
    filename: file.type === "image" || isImage ? undefined : name,
    providerReference: hasReference ? { [provider]: fileId } : undefined,
  });
}

/** An inline image's `filename` and any second `providerReference` are left unread. */
export function readFile(part: Field): FilePart | ImageContent {
  const url = part.get("url").string();
  const file: FilePart = {
    type: "file",
    mimeType: readMediaType(part.get("mediaType").string(), url),
    ...readUrl(url),
  };
  if (isInlineImage(file)) return { type: "image", data: file.data, mimeType: file.mimeType };
  return { ...file, name: part.get("filename").optional?.string(), ...readReference(part, file) };
}

function urlOf({ data, text, url }: Omit<FilePart, "type">, mediaType: string): string {
  if (data !== undefined) return `data:${mediaType};base64,${data}`;
  if (text === undefined) return url ?? "";
  // `encodeURIComponent` throws on a lone surrogate.
  const encoded = encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\uFFFD"));
  return `data:${mediaType};charset=utf-8,${encoded}`;
}

/** The UI may say only `image`, where a data URL has the whole type. */
function readMediaType(stated: string, url: string): string | undefined {
  const inUrl = splitDataUrl(url)?.mediaType;
  const isWhole = /\/[^*]/.test(stated);
  const mediaType = isWhole ? stated : inUrl || stated.replace(/^\w+$/, "$&/*");
  return mediaType && mediaType !== UNKNOWN_MEDIA_TYPE ? mediaType : undefined;
}

function readUrl(url: string): Pick<FilePart, "data" | "text" | "url"> {
  const inline = splitDataUrl(url);
  if (!inline) return url ? { url } : {};
  try {
    return inline.isBase64 ? { data: inline.body } : { text: decodeURIComponent(inline.body) };
  } catch {
    return { url };
  }
}

function readReference(part: Field, file: FilePart): Pick<FilePart, "provider" | "fileId"> {
  const references = part.get("providerReference");
  const [provider] = references.entries()[0] ?? [];
  // A file has one source. The URL works at every provider, so it is preferred.
  if (provider === undefined || (file.data ?? file.text ?? file.url) !== undefined) return {};
  return { provider, fileId: references.get(provider).string() };
}

function isInlineImage(file: FilePart): file is FilePart & { data: string; mimeType: string } {
  return file.data !== undefined && /^image\//i.test(file.mimeType ?? "");
}
