import type { FilePart, ImageContent } from "@turnwire/types/chat";

const SHOWN_URL_LENGTH = 200;

/** Such as `file · tides.pdf · application/pdf · 12.3 kB`. The content is never shown. */
export function describeFile(part: FilePart | ImageContent): string {
  const details =
    part.type === "image"
      ? [part.mimeType, formatSize(Buffer.byteLength(part.data, "base64"))]
      : [part.name, part.mimeType, describeSource(part)];
  return [part.type, ...details].filter(Boolean).join(" · ");
}

function describeSource({ data, text, url, fileId }: FilePart): string | undefined {
  if (data !== undefined) return formatSize(Buffer.byteLength(data, "base64"));
  if (text !== undefined) return formatSize(Buffer.byteLength(text));
  // A `data:` URL holds the whole file.
  return url && url.length > SHOWN_URL_LENGTH
    ? `${url.slice(0, SHOWN_URL_LENGTH)}…`
    : (url ?? fileId);
}

function formatSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
