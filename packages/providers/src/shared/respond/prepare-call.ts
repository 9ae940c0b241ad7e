import { stringifyArguments } from "@turnwire/core/internal";
import type { ToolCall } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { itemIdOf, withoutItemId } from "../call-ids.js";
import { hasHint } from "../endings.js";
import { merge } from "../json.js";
import type { Call } from "../prepared-parts.js";
import { type FormatData, formatDataOf } from "../provider-data.js";
import { fitsCall } from "../tools/built-in.js";
import { freeTextOf } from "../tools/custom.js";
import type { ClientTool } from "../tools/declared.js";
import type { Recipient } from "./prepare-part.js";

/**
 * A call goes to the client as the kind of tool that it declared. One whose arguments are cut off
 * or malformed goes only as the model's own text, which no client can parse, and otherwise not at all.
 */
export function prepareCall(
  part: ToolCall,
  path: Path,
  formatData: FormatData,
  { format, head, report, isStart }: Recipient,
): Call | undefined {
  const { isOwn, tools } = head;
  const { callHints, argumentsAsText } = format.replyRules;
  const declared = part.namespace ? undefined : tools?.get(part.name);
  const { name, namespace, type } = declared ?? toolOf(part);
  const hints = declared || !isOwn ? callHints?.(type) : undefined;
  if (part.argumentsError !== undefined || !(isStart || fitsCall(type, part.arguments))) {
    const hasText =
      typeof formatData["~arguments"] === "string" && argumentsAsText.includes("response");
    if (!hasText || type !== "function") {
      report?.("dropped_content", path, "a call with cut-off or malformed arguments is left out");
      return undefined;
    }
    report?.("warning", [...path, "argumentsError"], "the arguments are not a JSON object");
  }
  const call: Call = merge(part, { name, storedId: part.id, own: isOwn, path, formatData });
  if (hints) call.formatData = merge(formatData, hints);
  if (declared || isOwn) call.namespace = namespace;
  else if (namespace) {
    call.namespace = undefined;
    report?.("dropped_metadata", [...path, "namespace"], "the tool's namespace has no counterpart");
  }
  if (!isOwn) {
    call.id = withoutItemId(part.id);
    call.thoughtSignature = undefined;
  }
  if (hints && type === "custom" && freeTextOf(call) === undefined) {
    const { input } = call.arguments;
    call.arguments = { input: typeof input === "string" ? input : stringifyArguments(call) };
    report?.("rewritten", [...path, "arguments"], "a custom tool takes one text as its input");
  }
  return call;
}

/** The tool as far as the call itself tells. */
function toolOf(call: ToolCall): ClientTool {
  const { name, namespace, id } = call;
  const isCustom =
    hasHint(call, "~custom") ||
    formatDataOf(call, "openai-responses")["~type"] === "custom_tool_call" ||
    /^ctc?_/.test(itemIdOf(id));
  return { name, namespace, type: isCustom ? "custom" : "function" };
}
