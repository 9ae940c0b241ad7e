import { unreachable } from "@turnwire/core/internal";
import { asObject } from "@turnwire/validators/internal";
import { isImage } from "../shared/files.js";
import { asList, entry, type JsonObject } from "../shared/json.js";
import type { File, PreparedCitation, PreparedPart } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import { splitPrompt } from "../shared/system-prompt.js";

export function writeBlock(part: PreparedPart): JsonObject {
  return withKeptKeys(typedKeys(part), part.formatData);
}

function typedKeys(part: PreparedPart): JsonObject {
  switch (part.type) {
    case "text":
      return {
        type: "text",
        text: part.text,
        ...entry("citations", part.citations?.map(writeCitation)),
      };
    case "thinking": {
      const { thinking, thinkingSignature: signature = "", redacted } = part;
      return redacted
        ? { type: "redacted_thinking", data: signature }
        : { type: "thinking", thinking, signature };
    }
    case "toolCall":
      return { type: "tool_use", id: part.id, name: part.name, input: part.arguments };
    case "file":
      return writeFile(part);
    case "provider":
      return asObject(part.data);
    default:
      return unreachable(part);
  }
}

function writeFile(file: File): JsonObject {
  const { name, text, formatData } = file;
  const title = entry("title", name);
  if (text === undefined || !formatData["~type"]) {
    return isImage(file)
      ? { type: "image", source: writeSource(file) }
      : { type: "document", source: writeSource(file), ...title };
  }
  const layout = [{ blocks: asList(formatData["~lengths"]).map((length) => ({ length })) }];
  const { instructions, fits } = splitPrompt(text, layout, "anthropic");
  const content = fits ? instructions[0]?.texts : [{ type: "text", text }];
  if (formatData["~type"] === "search_result") return { type: "search_result", ...title, content };
  return { type: "document", source: { type: "content", content }, ...title };
}

function writeSource({ mimeType, data, text, url, fileId }: File): JsonObject {
  if (text !== undefined) return { type: "text", media_type: "text/plain", data: text };
  if (data !== undefined) return { type: "base64", media_type: mimeType, data };
  return url === undefined ? { type: "file", file_id: fileId } : { type: "url", url };
}

/** Another format's citation is written as a web search result, the one kind that has a URL. */
export function writeCitation({
  url,
  title,
  citedText = "",
  formatData,
}: PreparedCitation): JsonObject {
  const foreign = !formatData.type && { type: "web_search_result_location", encrypted_index: "" };
  const titleKey = formatData.document_index === undefined ? "title" : "document_title";
  return withKeptKeys(
    { ...foreign, ...entry("url", url), [titleKey]: title ?? null, cited_text: citedText },
    formatData,
  );
}
