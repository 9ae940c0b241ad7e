import type { Converted, Loss, Part } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { storeParts, unreachable } from "@turnwire/core/internal";
import type { Message } from "@turnwire/types/chat";
import { SystemMessageSchema, UserMessageSchema } from "@turnwire/validators/chat";
import { describeValue, isRecord } from "@turnwire/validators/internal";
import type { Fields } from "../shared/fields.js";
import { fieldOf } from "../shared/read.js";
import { distrust } from "./distrust.js";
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

export interface FromUIOptions {
  /** Reads system messages. Without it they are left out, since anyone can send one. */
  allowSystem?: boolean | undefined;
  /** Keeps all `providerData` and provider parts. Set it only for messages that the server stored. */
  allowProviderData?: boolean | undefined;
}

/**
 * Reads the messages that `useChat` sends. Each step of an assistant's message becomes a reply,
 * followed by its tool results. Throws `ValidationError` if the input is malformed.
 */
export function fromUIMessages(
  messages: unknown,
  options: FromUIOptions = {},
): Converted<Message[]> {
  const losses: Loss[] = [];
  const value = fieldOf(messages, losses)
    .objects()
    .flatMap((message) => readMessage(message, options));
  return { value, losses };
}

function readMessage(message: Field, options: FromUIOptions): Message[] {
  const refuse = (what: string, isContent: boolean, option = "allowProviderData"): void => {
    const reason = `${what} is not taken from the browser, unless ${option} is set`;
    message.lose(isContent ? "dropped_content" : "dropped_metadata", reason);
  };
  const role = message.get("role").oneOf(["system", "user", "assistant"]);
  if (role === "system" && options.allowSystem !== true) {
    refuse("a system message", true, "allowSystem");
    return [];
  }
  const read = role === "assistant" ? readSteps(message) : [readPrompt(message, role)];
  return options.allowProviderData === true ? read : read.map((each) => distrust(each, refuse));
}

/** A user's or a system's message, of which the UI's own fields give only the parts. */
export function emptyPrompt(role: "system" | "user"): Message {
  return { role, content: [], timestamp: 0 };
}

function readPrompt(message: Field, role: "system" | "user"): Message {
  const parts = message
    .get("parts")
    .objects()
    .flatMap((part) => readSharedPart(part));
  const { stored, uiKeys } = readMessageKeys(message);
  const prompt = stored.parse<Message>(
    PROMPT_SCHEMAS[role],
    applyDifference(emptyPrompt(role), stored),
  );
  return withUIKeys(storeParts(prompt, parts), uiKeys);
}

function readSteps(message: Field): Message[] {
  const groups: Message[][] = [];
  let step = new StepReader();
  function endStep(): void {
    groups.push(step.messages());
    step = new StepReader();
  }
  for (const part of message.get("parts").objects()) {
    const kind = kindOf(part);
    if (kind === "tool") readTool(part, step);
    else if (kind === "reasoning") step.addPart(readReasoning(part), part);
    else if (kind === "reply") step.setReplyPart(part);
    else if (kind === "result") step.addUnpairedResult(part);
    else if (kind === "step-start" && step.hasContent) endStep();
    else if (kind === "steering-message") {
      endStep();
      groups.push([readPrompt(part, "user")]);
    } else for (const shared of readSharedPart(part)) step.addPart(shared, part);
  }
  endStep();

  const [first, ...rest] = groups.flat();
  const { uiKeys } = readMessageKeys(message);
  if (first) return [withUIKeys(first, uiKeys), ...rest];
  message.lose("dropped_metadata", "the message is empty, and left out");
  return [];
}

function readTool(part: Field, step: StepReader): void {
  step.addTool(part);
  if (part.get("preliminary").value !== true) return;
  const reason = "a preliminary output is no result, so the call is left unanswered";
  part.get("output").lose("dropped_content", reason);
}

/** Reads a part in the way that every role does. */
function readSharedPart(part: Field): Part[] {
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
      part.lose("warning", reason);
      return [kept];
    }
    default:
      return unreachable(kind);
  }
}

function readMessageKeys(message: Field): { stored: Field; uiKeys: Fields } {
  message.skip(["id", "type"]);
  // An application's metadata may be any value.
  if (!isRecord(message.get("metadata").value)) {
    return { stored: message.withValue(undefined), uiKeys: message.rest(true) };
  }
  const { stored, others } = readMetadata(message, "metadata");
  return { stored, uiKeys: { ...message.rest(true), ...others } };
}
