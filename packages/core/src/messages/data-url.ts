export interface DataUrl {
  /** Such as `text/plain`, or `""` if the URL names none. */
  mediaType: string;
  /** Such as `;charset=utf-8`, or `""`. It does not include `;base64`. */
  parameters: string;
  isBase64: boolean;
  /** All that follows the comma, not decoded. */
  body: string;
}

/** Splits a `data:` URL (RFC 2397) into its parts. Undefined for any other text. */
export function splitDataUrl(url: string): DataUrl | undefined {
  const [head, mediaType = "", rest = ""] = /^data:([^,;]*)(;[^,]*)?,/i.exec(url) ?? [];
  if (!head) return undefined;
  const parameters = rest.replace(/;base64$/i, "");
  return { mediaType, parameters, isBase64: parameters !== rest, body: url.slice(head.length) };
}
