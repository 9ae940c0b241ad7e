import type { FilePart, ImageContent, Message } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { splitDataUrl } from "../messages/data-url.js";
import { type Part, setParts } from "../messages/parts.js";
import type { Report } from "./rules.js";

/** Base64 has no colon, so data that starts with a scheme is a URL. */
const URL_SCHEME = /^[a-z][a-z\d+.-]{1,30}:/i;

/** Repairs images and files whose `data` holds a URL where base64 belongs. */
export function repairData(message: Message, path: Path, report: Report): Message {
  if (typeof message.content === "string") return message;
  let changed = false;
  const parts = message.content.map((part, index): Part => {
    if (part.type !== "image" && part.type !== "file") return part;
    const url = part.data;
    if (url === undefined || !URL_SCHEME.test(url)) return part;
    const inline = readDataUrl(url);
    const shouldRepair = report.add({
      code: "lone_surrogate",
      rule: "data_not_base64",
      path: [...path, "content", index, "data"],
      repair: inline
        ? "kept the data URL's content as base64"
        : "made it a file part with that URL",
    });
    if (!shouldRepair) return part;
    changed = true;
    return inline ? { ...part, ...inline } : linkTo(url, part);
  });
  return changed ? setParts({ ...message }, parts) : message;
}

function linkTo(url: string, { data, ...rest }: ImageContent | FilePart): FilePart {
  return { ...rest, type: "file", url };
}

function readDataUrl(url: string): { data: string; mimeType?: string } | undefined {
  const parts = splitDataUrl(url);
  if (!parts) return undefined;
  const bytes = percentDecode(parts.body);
  const { mediaType: mimeType } = parts;
  return { data: parts.isBase64 ? bytes : btoa(bytes), ...(mimeType && { mimeType }) };
}

/** Gives one character for each byte, as `btoa` needs. */
function percentDecode(text: string): string {
  return text
    .replace(/\P{ASCII}+/gu, (run) => encodeURIComponent(run.replace(/\p{Cs}/gu, "\uFFFD")))
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
