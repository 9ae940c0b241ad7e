import { dataKeys } from "@turnwire/core/internal/messages/hints";
import { asObject } from "@turnwire/validators/internal/json";
import { freeTextOf } from "../shared/custom-tools.js";
import { asList, isEmpty, type JsonObject, merge } from "../shared/json.js";
import type { Call, Report, Text, Thinking } from "../shared/outgoing.js";
import { type Extra, hintsOf, withExtra } from "../shared/provider-data.js";
import { type Emit, type Encoder, isBlock } from "../shared/respond/encoder.js";
import type { OutgoingReply } from "../shared/respond/outgoing-reply.js";
import { writePart } from "./parts.js";
import { REASONING_KEYS, writeReasoning } from "./reasoning.js";
import { writeError, writeHead, writeOutcome, writeSound } from "./to-response.js";
import { keyOf, writeCall, writeDetails } from "./write-reply.js";

export function createEncoder(emit: Emit): Encoder {
  let head: JsonObject = {};
  let calls = 0;
  let sentDetails = 0;
  let sentReasoningKey: string | undefined;
  const chunk = (choices: JsonObject[]): JsonObject => ({
    id: head.id,
    object: head.object,
    created: head.created,
    model: head.model,
    choices,
  });
  const send = (delta: JsonObject): void => emit(chunk([{ index: 0, delta, finish_reason: null }]));
  const sendCall = (index: number, piece: JsonObject): void =>
    send({ tool_calls: [{ index, ...piece }] });
  /** Thinking without text keeps its place only if its details go out before what follows it. */
  const sendDetails = (details: unknown): void => {
    const unsent = asList(details).slice(sentDetails);
    sentDetails += unsent.length;
    if (unsent.length > 0) send({ reasoning_details: unsent });
  };
  const isCustom = (call: Call): boolean => call.extra["~custom"] === true;

  return {
    overlap: "kinds",
    restates: ["signatures", "citations"],
    canOpenThinking: ({ extra }) => extra["~details"] !== undefined || undefined,
    start(reply): void {
      head = writeHead(reply, "chat.completion.chunk");
      send({ role: "assistant", content: "" });
    },
    open(block): void {
      if (block.head.type === "thinking") sendDetails(block.head.extra["~details"]);
      if (block.head.type !== "toolCall") return;
      const { id, name } = block.head;
      block.index = calls++;
      sendCall(
        block.index,
        isCustom(block.head)
          ? { id, type: "custom", custom: { name, input: "" } }
          : { id, type: "function", function: { name, arguments: "" } },
      );
    },
    add({ head: part, index }, text): void {
      if (part.extra["~transcript"]) send({ audio: { transcript: text } });
      else if (part.type !== "toolCall" && part.extra["~inContent"])
        send({ content: [pieceOf(part, text, hintsOf(part.extra))] });
      else if (part.type === "text")
        send(part.extra["~refusal"] ? { refusal: text } : { content: text });
      else if (part.type === "thinking") {
        sentReasoningKey = reasoningKey(part);
        send({ [sentReasoningKey]: text });
      } else if (!isCustom(part)) sendCall(index, { function: { arguments: text } });
    },
    close({ index, text }, whole): void {
      if (whole.type === "thinking" && !text && !sentReasoningKey && sentDetails === 0)
        sendDetails(writeReasoning(whole)?.reasoning_details);
      if (whole.type !== "toolCall") return;
      const { id, type, function: fn, custom, ...further } = writeCall(whole);
      if (isCustom(whole)) sendCall(index, { custom: { input: freeTextOf(whole) ?? "" } });
      if (!isEmpty(further)) sendCall(index, further);
    },
    part(part): void {
      const key = keyOf(part);
      if (key === "tool_calls") sendCall(calls++, writeCall(part));
      else if (part.type === "file" && key === "audio") send({ audio: writeSound(part, "") });
      else send({ [String(key)]: [writePart(part)] });
    },
    end(reply, report): void {
      if (!reply.stopReason) {
        emit(writeError(reply.errorMessage));
        return;
      }
      for (const part of reply.parts) {
        if (part.type === "thinking" && sentReasoningKey && report)
          reportLateKey(part, sentReasoningKey, report);
        if (!isBlock(part) || part.type === "toolCall" || keyOf(part) !== "content") continue;
        if (dataKeys(part.extra).length > 0) send({ content: [pieceOf(part, "", part.extra)] });
      }
      const { message, ...choice } = asObject(reply.response.choice);
      const delta = withExtra(lastDelta(reply, sentDetails), message);
      emit(chunk([withExtra({ index: 0, delta, finish_reason: reply.stopReason }, choice)]));
      emit(merge(chunk([]), writeOutcome(reply)));
    },
  };
}

/** A stretch of a part of a `content` list, which is how Mistral streams thinking. */
function pieceOf(part: Text | Thinking, text: string, extra: Extra): JsonObject {
  return writePart(merge(part, { text, thinking: text, extra }));
}

/** The key that its own vendor used, where that is known in time. */
function reasoningKey({ extra, thinkingSignature }: Thinking): string {
  const own = extra["~field"] ?? thinkingSignature;
  return REASONING_KEYS.find((key) => key === own) ?? "reasoning_content";
}

/** A stream that was not read from this format tells where its reasoning belongs only at the end. */
function reportLateKey(part: Thinking, sentKey: string, report: Report): void {
  const ownKey = part.extra["~inContent"]
    ? "content"
    : REASONING_KEYS.find((key) => key === part.thinkingSignature);
  if (ownKey === undefined || ownKey === sentKey) return;
  report("rewritten", part.path, `it is sent as ${sentKey}, since ${ownKey} was named too late`);
}

/** What only the whole message tells. The text of its reasoning has gone out already. */
function lastDelta({ parts, extra }: OutgoingReply, sentDetails: number): JsonObject {
  const details = writeDetails(parts, extra);
  if (sentDetails > 0) {
    details.reasoning_details = asList(details.reasoning_details).slice(sentDetails);
  }
  for (const key of REASONING_KEYS) if (key in details) delete details[key];
  return withExtra(details, extra);
}
