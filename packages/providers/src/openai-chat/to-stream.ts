import { asObject } from "@turnwire/validators/internal/json";
import { freeTextOf } from "../shared/custom-tools.js";
import { entry, isEmpty, type JsonObject, merge } from "../shared/json.js";
import type { Call, Report } from "../shared/outgoing.js";
import { withExtra } from "../shared/provider-data.js";
import type { Emit, Encoder } from "../shared/respond/encoder.js";
import type { OutgoingReply } from "../shared/respond/outgoing-reply.js";
import { writePart } from "./parts.js";
import { REASONING_KEYS } from "./reasoning.js";
import { ReasoningWriter, reportUnsentKeys } from "./reasoning-writer.js";
import { writeError, writeHead, writeOutcome, writeSound } from "./to-response.js";
import { keyOf, writeCall, writeDetails } from "./write-reply.js";

export function createEncoder(emit: Emit): Encoder {
  let head: JsonObject = {};
  let calls = 0;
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
      if (block.head.type === "thinking") reasoning.open(block.head);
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
      else if (part.type === "text")
        send(part.extra["~refusal"] ? { refusal: text } : { content: text });
      else if (part.type === "thinking") reasoning.add(part, text);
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
      if (!reply.stopReason) {
        emit(writeError(reply.errorMessage));
        return;
      }
      for (const part of reply.parts) {
        if (part.type === "thinking") reasoning.finish(part, report);
        else if (part.type === "text") reportUnsentKeys(part, report);
      }
      const { message, ...choice } = asObject(reply.response.choice);
      const delta = withExtra(lastDelta(reply, reasoning, report), message);
      emit(chunk([withExtra({ index: 0, delta, finish_reason: reply.stopReason }, choice)]));
      emit(merge(chunk([]), writeOutcome(reply)));
    },
  };
}

/** What only the whole message tells. The text of its reasoning has gone out already. */
function lastDelta(
  { parts, extra }: OutgoingReply,
  reasoning: ReasoningWriter,
  report: Report | undefined,
): JsonObject {
  const { reasoning_details, ...details } = writeDetails(parts, extra);
  for (const key of REASONING_KEYS) if (key in details) delete details[key];
  const unsent = reasoning.unsentDetails(reasoning_details, report);
  return withExtra(merge(details, entry("reasoning_details", unsent)), extra);
}
