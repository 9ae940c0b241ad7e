import { isRecord } from "@turnwire/validators/internal";
import type { Bytes, Content, Style } from "./operation.js";
import { entriesOf, FORM, jsonText, plainText, queryPairs, styleOf } from "./styles.js";

const AS_JSON: Style = { style: "json", explode: false };

/** The part of a request that holds a body whose keys are the wire's. Sets its `content-type`. */
export function writeBody(
  content: Content,
  value: unknown,
  headers: Headers,
): { body: Bytes; duplex?: "half" } {
  const mediaType = mediaTypeOf(content, value);
  // `fetch` sets the `content-type` of a multipart body itself, with the boundary.
  if (content.encoding === "multipart" || value instanceof FormData) headers.delete("content-type");
  else headers.set("content-type", mediaType);
  switch (content.encoding) {
    case "json":
      return { body: jsonText("the body", value) };
    case "jsonl":
      return {
        body: (value as unknown[]).map((item) => `${jsonText("the body", item)}\n`).join(""),
      };
    case "form":
      return { body: writeForm(content, value) };
    case "multipart":
      return { body: writeMultipart(content, value) };
    default:
      return { body: value as Bytes, ...(value instanceof ReadableStream && { duplex: "half" }) };
  }
}

/** A document may give a range, such as `image/*`. */
function mediaTypeOf({ mediaType, encoding }: Content, value: unknown): string {
  if (!mediaType.includes("*")) return mediaType;
  if (encoding === "json") return "application/json";
  if (encoding === "text") return "text/plain";
  return (value instanceof Blob && value.type) || "application/octet-stream";
}

function writeForm({ styles }: Content, fields: unknown): string {
  const pairs = entriesOf(fields).flatMap(([name, value]) =>
    queryPairs(name, value, styleOf(styles, name) ?? (isRecord(value) ? AS_JSON : FORM)),
  );
  return pairs.join("&");
}

function writeMultipart({ styles }: Content, fields: unknown): FormData {
  const form = new FormData();
  for (const [name, value] of entriesOf(fields)) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    const style = styleOf(styles, name);
    if (style && !items.some(isFile)) {
      const pairs = new URLSearchParams(queryPairs(name, value, style).join("&"));
      pairs.forEach((text, key) => void form.append(key, text));
    } else {
      for (const item of items)
        form.append(name, isFile(item) ? asBlob(item) : plainText(name, item));
    }
  }
  return form;
}

function isFile(value: unknown): value is Blob | BufferSource {
  return value instanceof Blob || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
}

function asBlob(file: Blob | BufferSource): Blob {
  return file instanceof Blob ? file : new Blob([file]);
}
