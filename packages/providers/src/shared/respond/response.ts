import type { Loss } from "@turnwire/core";
import { createLoss } from "@turnwire/core/internal";
import type { AssistantMessage } from "@turnwire/types/chat";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { checkDepth } from "@turnwire/validators/internal";
import type { ReplyWritingFormat } from "../format.js";
import type { JsonObject } from "../json.js";
import type { AnyReply, ToResponseOptions, WrittenResponse } from "../options.js";
import type { Report } from "../prepared-parts.js";
import { type ClientOptions, replyHead } from "./head.js";
import { prepareReply } from "./prepare-reply.js";

/** Every format's `toResponse`. */
export function writeResponse<Body = JsonObject>(
  format: ReplyWritingFormat,
  input: AnyReply,
  options: ToResponseOptions = {},
): WrittenResponse<Body> {
  const message = AssistantMessageSchema.parse(input);
  checkDepth(message);
  return writeMessage(format, message, { model: options.model });
}

/** As `writeResponse`, for a message that is known to be valid. */
export function writeMessage<Body>(
  format: ReplyWritingFormat,
  message: AssistantMessage,
  options: ClientOptions,
): WrittenResponse<Body> {
  const losses: Loss[] = [];
  const report: Report = (code, path, reason) => losses.push(createLoss(code, path, reason));
  const head = replyHead(format, message, options);
  const reply = prepareReply(message, "response", { format, head, report });
  const { failure, stopReason, parts } = reply;
  const error = failure && !stopReason && format.writeError(failure, reply);
  if (error && parts.length > 0)
    report("dropped_content", ["content"], "an error body has no content");
  if (error && message.usage.totalTokens > 0)
    report("dropped_metadata", ["usage"], "an error body has no usage");
  const status = failure && (!stopReason || stopReason === "failed") ? failure.status : 200;
  return { value: (error || format.writeResponse(reply)) as Body, losses, status };
}
