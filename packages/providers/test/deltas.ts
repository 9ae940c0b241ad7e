import { partsOf } from "@turnwire/core";
import { pieces, step, usage } from "#support/streams";

export const start = (meta = {}) => ({ type: "start", meta });
export const done = (reason = "stop", rest = {}) => ({ type: "done", reason, usage, ...rest });
export const failed = (errorMessage) => ({ type: "error", reason: "error", errorMessage, usage });

export const open = (kind, index) => step(`${kind}_start`, index);
export const openCall = (index, id, toolName = "look") =>
  step("toolcall_start", index, { id, toolName });
export const add = (kind, index, delta) => step(`${kind}_delta`, index, { delta });
export const close = (kind, index, rest = {}) => step(`${kind}_end`, index, rest);

/** A stored reply as the deltas of a live one, with its extra parts announced in their places. */
export function deltasOf(message, size = 40) {
  const { role, content, usage, stopReason: reason, errorMessage, ...meta } = message;
  const { extraParts, providerData, ...head } = meta;
  const deltas = [start(head)];
  let [index, waiting] = [0, []];
  for (const part of partsOf(message)) {
    if (part.type === "file" || part.type === "provider") waiting.push(part);
    else {
      const [first, ...rest] = blockDeltas(part, index++, size);
      deltas.push({ ...first, extraParts: waiting, providerData: part.providerData }, ...rest);
      waiting = [];
    }
  }
  const revisions = content.map((block, contentIndex) => ({ contentIndex, block }));
  const type = reason === "error" || reason === "aborted" ? "error" : "done";
  return [...deltas, { type, reason, usage, errorMessage, meta, revisions }];
}

function blockDeltas(block, index, size) {
  const { type, textSignature, thinkingSignature, redacted, citations } = block;
  const isCall = type === "toolCall";
  const text = isCall ? JSON.stringify(block.arguments) : block[type];
  const contentSignature = textSignature ?? thinkingSignature;
  const kind = type.toLowerCase();
  return [
    isCall ? openCall(index, block.id, block.name) : open(kind, index),
    ...pieces(text, size).map((piece) => add(kind, index, piece)),
    close(kind, index, isCall ? { toolCall: block } : { contentSignature, redacted, citations }),
  ];
}
