// Leaves in a part only what the target format's responses can hold.
import { unreachable } from "@turnwire/core/internal";
import type { AssistantContentItem, TextContent, ThinkingContent } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { describeValue } from "@turnwire/validators/internal";
import { hasHint } from "../endings.js";
import { textOfFile } from "../files.js";
import type { ReplyWritingFormat } from "../format.js";
import { merge } from "../json.js";
import {
  type PreparedCitation,
  type PreparedPart,
  type Report,
  type Text,
  type Thinking,
  takeFormatData,
  textPart,
} from "../prepared-parts.js";
import { type FormatData, formatDataOf } from "../provider-data.js";
import type { ReplyHead } from "./head.js";
import { prepareCall } from "./prepare-call.js";

const SIGNATURE_KEYS = ["textSignature", "thinkingSignature", "thoughtSignature"];

/** Whom a part is prepared for. Without `report`, no loss is worded. */
export interface Recipient {
  format: ReplyWritingFormat;
  head: ReplyHead;
  report?: Report | undefined;
  /** Whether the part has only begun, so that a call has no arguments yet. */
  isStart?: boolean;
}

/** Undefined for a part that is left out. */
export function preparePart(
  part: AssistantContentItem,
  index: number,
  recipient: Recipient,
): PreparedPart | undefined {
  const { format, head, report } = recipient;
  const { isOwn } = head;
  const path = ["content", index];
  const formatData = takeFormatData(part, path, format.name, isOwn, report);
  for (const key of isOwn || head.signer ? [] : SIGNATURE_KEYS) {
    if (Reflect.get(part, key))
      report?.("dropped_metadata", [...path, key], "it is valid only in the format that issued it");
  }
  if (part.cacheControl)
    report?.("dropped_metadata", [...path, "cacheControl"], "a response has no cache marks");
  switch (part.type) {
    case "text":
      return prepareText(part, path, formatData, recipient);
    case "thinking":
      return prepareThinking(part, path, formatData, isOwn);
    case "toolCall":
      return prepareCall(part, path, formatData, recipient);
    case "file": {
      const isUsable = isOwn || part.fileId === undefined;
      if (isUsable && format.replyRules.takesFile(part)) return merge(part, { path, formatData });
      const text = textOfFile(part);
      if (text !== undefined) report?.("rewritten", path, "a text file is sent as text");
      else report?.("dropped_content", path, `a response of ${format.title} cannot hold this file`);
      return text === undefined ? undefined : textPart(text, path);
    }
    case "provider":
      if (part.format === format.name) return merge(part, { path, formatData });
      report?.(
        "dropped_content",
        path,
        `a block of kind ${describeValue(part.kind)} is left out: only its own format has it`,
      );
      return undefined;
    default:
      return unreachable(part);
  }
}

/** Another format's thinking keeps only its text. A `Signer` adds the rest. */
function prepareThinking(
  part: ThinkingContent,
  path: Path,
  formatData: FormatData,
  isOwn: boolean,
): Thinking {
  if (isOwn) return merge(part, { path, formatData });
  return { type: "thinking", thinking: part.redacted ? "" : part.thinking, path, formatData };
}

function prepareText(
  part: TextContent,
  path: Path,
  formatData: FormatData,
  recipient: Recipient,
): Text {
  const { isOwn } = recipient.head;
  return {
    type: "text",
    text: part.text,
    textSignature: isOwn ? part.textSignature : undefined,
    citations: part.citations && prepareCitations(part, path, recipient),
    path,
    formatData: !isOwn && hasHint(part, "~refusal") ? { "~refusal": true } : formatData,
  };
}

function prepareCitations(
  { citations = [] }: TextContent,
  path: Path,
  { format, head, report }: Recipient,
): PreparedCitation[] {
  const { takesUrlCitations, takesCitedText } = format.replyRules;
  const prepared = citations.map((citation, index) => {
    const place = [...path, "citations", index];
    if (head.isOwn) return merge(citation, { formatData: formatDataOf(citation, format.name) });
    if (!citation.url || !takesUrlCitations) {
      report?.("dropped_metadata", place, "this citation has no counterpart");
      return undefined;
    }
    if (citation.citedText && !takesCitedText)
      report?.("dropped_metadata", [...place, "citedText"], "the cited passage has no counterpart");
    return merge(citation, {
      formatData: takeFormatData(citation, place, format.name, false, report),
    });
  });
  return prepared.filter((citation) => citation !== undefined);
}
