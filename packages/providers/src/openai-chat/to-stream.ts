import { asObject } from "@turnwire/validators/internal";
import { isEmpty, type JsonObject, merge } from "../shared/json.js";
import type { Call, Report } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import type { Emit, Encoder, WireBlock } from "../shared/respond/encoder.js";
import { writeOpenAIError } from "../shared/respond/openai-errors.js";
import type { PreparedReply } from "../shared/respond/prepare-reply.js";
import { freeTextOf } from "../shared/tools/custom.js";
import { writePart } from "./parts.js";
import { REASONING_KEYS } from "./reasoning.js";
import { ReasoningWriter, reportUnsentKeys } from "./reasoning-writer.js";
import { finishReasonOf, writeHead, writeOutcome, writeSound } from "./to-response.js";
import { keyOf, writeCall, writeDetails } from "./write-reply.js";

export function createEncoder(emit: Emit): Encoder {
  let head: JsonObject = {};
  let calls = 0;
  /** The one call that goes in the older form. */
  let legacy: WireBlock | undefined;
  // The keys of `writeHead`, listed since a spread would be slow on every chunk.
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
  const reasoning = new ReasoningWriter(send);
  const isCustom = (call: Call): boolean => call.formatData["~custom"] === true;

  return {
    overlap: "kinds",
    sendsAtEnd: ["signatures", "citations"],
    canOpenThinking: ({ formatData }) => formatData["~details"] !== undefined || undefined,
    holdsCall: isCustom,
    start(reply): void {
      head = writeHead(reply, "chat.completion.chunk");
      send({ role: "assistant", content: "" });
    },
    open(block): void {
      if (block.head.type === "thinking") reasoning.open(block.head);
      if (block.head.type !== "toolCall") return;
      const { id, name } = block.head;
      if (block.head.formatData["~legacy"] && !legacy) {
        legacy = block;
        send({ function_call: { name, arguments: "" } });
        return;
      }
      block.index = calls++;
      sendCall(
        block.index,
        isCustom(block.head)
          ? { id, type: "custom", custom: { name, input: "" } }
          : { id, type: "function", function: { name, arguments: "" } },
      );
    },
    add(block, text): void {
      const { head: part, index } = block;
      if (part.formatData["~transcript"]) send({ audio: { transcript: text } });
      else if (part.type === "text")
        send(part.formatData["~refusal"] ? { refusal: text } : { content: text });
      else if (part.type === "thinking") reasoning.add(part, text);
      else if (block === legacy) send({ function_call: { arguments: text } });
      else if (!isCustom(part)) sendCall(index, { function: { arguments: text } });
    },
    close({ index }, whole): void {
      if (whole.type === "thinking") reasoning.close(whole);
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
      if (reply.failure && !reply.stopReason) {
        emit(writeOpenAIError(reply.failure));
        return;
      }
      for (const part of reply.parts) {
        if (part.type === "thinking") reasoning.finish(part, report);
        else if (part.type === "text") reportUnsentKeys(part, report);
      }
      const { message, ...choice } = asObject(reply.response.choice);
      const delta = withKeptKeys(lastDelta(reply, reasoning, report), message);
      const last = withKeptKeys({ index: 0, delta, finish_reason: finishReasonOf(reply) }, choice);
      // A client that did not ask for the usage expects a choice in every chunk.
      const isApart = !reply.request || asObject(reply.request.stream_options).include_usage;
      if (isApart) emit(chunk([last]));
      emit(merge(chunk(isApart ? [] : [last]), writeOutcome(reply)));
    },
  };
}

/** What only the whole message tells. The text of its reasoning has gone out already. */
function lastDelta(
  { parts, formatData }: PreparedReply,
  reasoning: ReasoningWriter,
  report: Report | undefined,
): JsonObject {
  const details = writeDetails(parts, formatData);
  const delta: JsonObject = {};
  for (const key of Object.keys(details)) {
    if (key !== "reasoning_details" && !REASONING_KEYS.includes(key)) delta[key] = details[key];
  }
  const unsent = reasoning.unsentDetails(details.reasoning_details, report);
  if (unsent.length > 0) delta.reasoning_details = unsent;
  return withKeptKeys(delta, formatData);
}
