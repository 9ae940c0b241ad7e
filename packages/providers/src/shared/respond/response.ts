import type { Converted, Loss } from "@turnwire/core";
import { createLoss } from "@turnwire/core/internal/loss";
import type { AssistantMessage } from "@turnwire/types/chat";
import { compactParser } from "@turnwire/validators/internal/compact/parser";
import { describeAssistantMessage } from "@turnwire/validators/internal/generated/chat/AssistantMessage";
import type { ReplyWritingFormat } from "../format.js";
import type { JsonObject } from "../json.js";
import type { AnyReply, ToResponseOptions } from "../options.js";
import type { Report } from "../outgoing.js";
import { checkDepth } from "../write/check-input.js";
import { outgoingReply, replyHead } from "./outgoing-reply.js";

const parseReply = /* @__PURE__ */ compactParser<AssistantMessage>(describeAssistantMessage);

/** Every format's `toResponse`. */
export function writeResponse<Body = JsonObject>(
  format: ReplyWritingFormat,
  input: AnyReply,
  options: ToResponseOptions = {},
): Converted<Body> {
  const losses: Loss[] = [];
  const report: Report = (code, path, reason) => losses.push(createLoss(code, path, reason));
  const message = parseReply(input);
  checkDepth(message);
  const reply = outgoingReply(
    format,
    message,
    replyHead(format, message, options),
    "response",
    report,
  );
  if (reply.stopReason || !format.writeError)
    return { value: format.writeResponse(reply) as Body, losses };
  if (reply.parts.length > 0)
    report("dropped_content", ["content"], "an error body has no content");
  if (message.usage.totalTokens > 0)
    report("dropped_metadata", ["usage"], "an error body has no usage");
  return { value: format.writeError(reply.errorMessage) as Body, losses };
}
