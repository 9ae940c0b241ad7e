import type { Converted, Loss, Part } from "@turnwire/core";
import { createLoss } from "@turnwire/core/internal/loss";
import { storeParts } from "@turnwire/core/internal/messages/parts";
import { unreachable } from "@turnwire/core/internal/unreachable";
import type { Message } from "@turnwire/types/chat";
import { SystemMessageSchema, UserMessageSchema } from "@turnwire/validators/chat";
import { describeValue } from "@turnwire/validators/internal/describe";
import { isRecord } from "@turnwire/validators/internal/json";
import { Cursor } from "../shared/cursor.js";
import type { Fields } from "../shared/fields.js";
import { applyDifference, readMetadata, withUIKeys } from "./metadata.js";
import {
  kindOf,
  readFilePart,
  readProviderPart,
  readReasoning,
  readText,
  readUIOnlyPart,
} from "./read-part.js";
import { StepReader } from "./read-step.js";

const PROMPT_SCHEMAS = { system: SystemMessageSchema, user: UserMessageSchema };

/**
 * Reads the messages that `useChat` sends. Each step of an assistant's message becomes a reply,
 * followed by its tool results. Throws `ValidationError` if the input is malformed.
 */
export function fromUIMessages(messages: unknown): Converted<Message[]> {
  const losses: Loss[] = [];
  const value = new Cursor(messages)
    .checkDepth()
    .objects()
    .flatMap((message) => {
      const role = message.get("role").oneOf(["system", "user", "assistant"]);
      return role === "assistant" ? readSteps(message, losses) : readPrompt(message, role, losses);
    });
  return { value, losses };
}

/** A user's or a system's message, of which the UI's own fields give only the parts. */
export function emptyPrompt(role: "system" | "user"): Message {
  return { role, content: [], timestamp: 0 };
}

function readPrompt(message: Cursor, role: "system" | "user", losses: Loss[]): Message {
  const parts = message
    .get("parts")
    .objects()
    .flatMap((part) => readSharedPart(part, losses));
  const { stored, uiKeys } = readMessageKeys(message);
  const prompt = stored.parse<Message>(
    PROMPT_SCHEMAS[role],
    applyDifference(emptyPrompt(role), stored),
  );
  return withUIKeys(storeParts(prompt, parts), uiKeys);
}

function readSteps(message: Cursor, losses: Loss[]): Message[] {
  const groups: Message[][] = [];
  let step = new StepReader();
  function endStep(): void {
    groups.push(step.messages());
    step = new StepReader();
  }
  for (const part of message.get("parts").objects()) {
    const kind = kindOf(part);
    if (kind === "tool") readTool(part, step, losses);
    else if (kind === "reasoning") step.addPart(readReasoning(part), part);
    else if (kind === "reply") step.setReplyPart(part);
    else if (kind === "result") step.addUnpairedResult(part);
    else if (kind === "step-start" && step.hasContent) endStep();
    else if (kind === "steering-message") {
      endStep();
      groups.push([readPrompt(part, "user", losses)]);
    } else for (const shared of readSharedPart(part, losses)) step.addPart(shared, part);
  }
  endStep();

  const [first, ...rest] = groups.flat();
  const { uiKeys } = readMessageKeys(message);
  if (first) return [withUIKeys(first, uiKeys), ...rest];
  losses.push(createLoss("dropped_metadata", message.path, "the message is empty, and left out"));
  return [];
}

function readTool(part: Cursor, step: StepReader, losses: Loss[]): void {
  step.addTool(part);
  if (part.peek("preliminary").value !== true) return;
  const reason = "a preliminary output is no result, so the call is left unanswered";
  losses.push(createLoss("dropped_content", part.peek("output").path, reason));
}

/** Reads a part in the way that every role does. */
function readSharedPart(part: Cursor, losses: Loss[]): Part[] {
  const kind = kindOf(part);
  switch (kind) {
    case "text":
      return [readText(part)];
    case "file":
      return [readFilePart(part)];
    case "part":
      return [readProviderPart(part)];
    case "ui-only":
      return [readUIOnlyPart(part)];
    case "step-start":
    case "cited":
    case "empty":
      return [];
    case "reasoning":
    case "tool":
    case "reply":
    case "result":
    case "steering-message":
    case "unknown": {
      const kept = readUIOnlyPart(part);
      const reason = `a part of type ${describeValue(kept.kind)} is not known here, and is kept as a provider part`;
      losses.push(createLoss("warning", part.path, reason));
      return [kept];
    }
    default:
      return unreachable(kind);
  }
}

function readMessageKeys(message: Cursor): { stored: Cursor; uiKeys: Fields } {
  message.skip("id", "type");
  // An application's metadata may be any value.
  if (!isRecord(message.peek("metadata").value)) {
    return { stored: new Cursor(undefined, message.path), uiKeys: message.unread() };
  }
  const { stored, others } = readMetadata(message, "metadata");
  return { stored, uiKeys: { ...message.unread(), ...others } };
}
