import type { FilePart } from "@turnwire/types/chat";
import { mediaTypeOf } from "../shared/files.js";

export type MediaKind = "image" | "document" | "video" | "audio";

const OFFICE = "application/vnd.openxmlformats-officedocument";

/** Each kind's `format`s, with their media types. Where two share a type, the first is written. */
const FORMATS: Record<MediaKind, Record<string, string>> = {
  image: { png: "image/png", jpeg: "image/jpeg", gif: "image/gif", webp: "image/webp" },
  document: {
    pdf: "application/pdf",
    txt: "text/plain",
    md: "text/markdown",
    csv: "text/csv",
    html: "text/html",
    doc: "application/msword",
    docx: `${OFFICE}.wordprocessingml.document`,
    xls: "application/vnd.ms-excel",
    xlsx: `${OFFICE}.spreadsheetml.sheet`,
  },
  video: {
    mp4: "video/mp4",
    webm: "video/webm",
    mov: "video/quicktime",
    mkv: "video/x-matroska",
    flv: "video/x-flv",
    mpeg: "video/mpeg",
    mpg: "video/mpeg",
    wmv: "video/x-ms-wmv",
    three_gp: "video/3gpp",
  },
  audio: {
    mp3: "audio/mpeg",
    wav: "audio/wav",
    flac: "audio/flac",
    ogg: "audio/ogg",
    opus: "audio/opus",
    aac: "audio/aac",
    m4a: "audio/mp4",
    webm: "audio/webm",
    mka: "audio/x-matroska",
    pcm: "audio/pcm",
    mpeg: "audio/mpeg",
    mpga: "audio/mpeg",
    mp4: "audio/mp4",
    mkv: "audio/x-matroska",
    "x-aac": "audio/aac",
  },
};

/** Names that are in common use for those types. */
const ALIASES = new Map([
  ["audio/mp3", "audio/mpeg"],
  ["audio/x-wav", "audio/wav"],
  ["audio/x-m4a", "audio/mp4"],
  ["audio/x-aac", "audio/aac"],
  ["video/mpg", "video/mpeg"],
]);

export const MEDIA_KINDS = Object.keys(FORMATS) as MediaKind[];

export function mediaTypeFor(kind: MediaKind, format: string): string | undefined {
  return Object.hasOwn(FORMATS[kind], format) ? FORMATS[kind][format] : undefined;
}

/** The block that holds a file, and its `format`. Undefined for a type that Bedrock does not take. */
export function mediaFormatOf(file: FilePart): { kind: MediaKind; format: string } | undefined {
  const type = ALIASES.get(mediaTypeOf(file)) ?? mediaTypeOf(file);
  for (const kind of MEDIA_KINDS) {
    const found = Object.entries(FORMATS[kind]).find(([, each]) => each === type);
    if (found) return { kind, format: found[0] };
  }
  return undefined;
}
