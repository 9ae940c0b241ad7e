import type { ImageContent } from "@turnwire/types/chat";
import type { Field } from "./read/field.js";

export function toDataUrl({ mimeType, data }: ImageContent): string {
  return `data:${mimeType};base64,${data}`;
}

/** The image that a data URL holds. Any other URL is a loss, since nothing here fetches. */
export function readDataUrl(url: Field, detail?: Field): ImageContent[] {
  const text = url.string("");
  const [head, mimeType] = /^data:([^;,]+)[^,]{0,200};base64,/i.exec(text.slice(0, 400)) ?? [];
  if (!head || !mimeType) return url.lose("an image given by reference has no counterpart");
  if (detail?.filled && detail.value !== "auto")
    detail.lose("an image's detail has no counterpart");
  return [{ type: "image", data: text.slice(head.length), mimeType }];
}
