import type { AnyMessage, Converted, Loss } from "@turnwire/core";
import { contentParts, createLoss } from "@turnwire/core/internal";
import type { Message, SystemMessage, UserMessage } from "@turnwire/types/chat";
import { MessageSchema } from "@turnwire/validators/chat";
import { isRecord } from "@turnwire/validators/internal";
import type { Fields } from "../shared/fields.js";
import { fieldOf } from "../shared/read.js";
import { emptyPrompt } from "./from-messages.js";
import { customPart, difference, metadataField, uiKeysOf, withUIKeys } from "./metadata.js";
import type { UIMessage } from "./types.js";
import { type PrivateDataOptions, withhold } from "./withhold.js";
import { writePart } from "./write-part.js";
import { StepWriter } from "./write-step.js";

export interface ToUIOptions extends PrivateDataOptions {
  /** Sends system messages, which the user is otherwise not shown. */
  includeSystem?: boolean | undefined;
}

/**
 * Writes messages, in either spelling, as `useChat` holds them. Replies and tool results that
 * follow one another become the steps of one message. Throws `ValidationError` if one is malformed.
 */
export function toUIMessages(
  messages: readonly AnyMessage[],
  options: ToUIOptions = {},
): Converted<UIMessage[]> {
  const value: UIMessage[] = [];
  const losses: Loss[] = [];
  let step = new StepWriter();

  for (const [index, item] of fieldOf(messages).objects().entries()) {
    const parsed = item.parse(MessageSchema);
    if (parsed.role === "system" && options.includeSystem !== true) {
      const reason = "a system message is kept from the browser, unless includeSystem is set";
      losses.push(createLoss("dropped_content", item.path, reason));
      continue;
    }
    const message = withhold(parsed, item.path, options, (loss) => losses.push(loss));
    const id = `message-${index}`;
    if (message.role !== "toolResult") step = new StepWriter();
    if (message.role === "system" || message.role === "user") {
      value.push({ id, ...writePrompt(message) });
      continue;
    }
    const uiKeys = message.role === "assistant" ? messageKeys(message) : {};
    let turn = value.at(-1);
    if (turn?.role !== "assistant" || "metadata" in uiKeys) {
      turn = { id, role: "assistant", ...uiKeys, parts: [] };
      value.push(turn);
    }
    if (message.role === "assistant") {
      turn.parts.push({ type: "step-start" });
      for (const part of step.writeReply(message, "message", uiKeys)) turn.parts.push(part);
      continue;
    }
    const written = step.writeResult(message, item.path);
    if ("unpaired" in written) {
      turn.parts.push(written.unpaired);
      losses.push(written.loss);
    } else {
      // The call's part is already in the message, so it is changed in place.
      for (const key of Object.keys(written.open)) Reflect.deleteProperty(written.open, key);
      Object.assign(written.open, written.answered);
    }
  }
  return { value, losses };
}

function writePrompt(message: SystemMessage | UserMessage): Omit<UIMessage, "id"> {
  const { role, content, ...ownKeys } = message;
  const parts = contentParts(message).map((part) => writePart(part, "message"));
  // An empty string stands for content that was a string, and not a list.
  const original = { role, content: typeof content === "string" ? "" : [], ...ownKeys };
  const uiKeys = messageKeys(message);
  const stored = difference(original, withUIKeys(emptyPrompt(role), uiKeys));
  return {
    role,
    ...metadataField("metadata", stored, uiKeys.metadata),
    parts: parts.length > 0 ? parts : [customPart("empty", {})],
  };
}

/** The application's metadata, if the message was read from a UI message that had some. */
function messageKeys(message: Message): Fields {
  const { metadata } = uiKeysOf(message);
  return isRecord(metadata) ? { metadata } : {};
}
