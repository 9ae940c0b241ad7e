import { pieces, step, usage } from "#support/streams";

export const start = (meta = {}) => ({ type: "start", meta });
export const done = (reason = "stop", rest = {}) => ({ type: "done", reason, usage, ...rest });
export const failed = (errorMessage) => ({ type: "error", reason: "error", errorMessage, usage });

export const open = (kind, index) => step(`${kind}_start`, index);
export const openCall = (index, id, toolName = "look") =>
  step("toolcall_start", index, { id, toolName });
export const add = (kind, index, delta) => step(`${kind}_delta`, index, { delta });
export const close = (kind, index, rest = {}) => step(`${kind}_end`, index, rest);

/** A stored reply as the deltas of a live one. */
export function deltasOf(message, size = 40) {
  const { role, content, usage, stopReason: reason, errorMessage, ...meta } = message;
  const { providerData, error, ...head } = meta;
  const steps = content.flatMap((part, index) => {
    if (isWholePart(part)) return step("part", index, { part });
    const [first, ...rest] = blockDeltas(part, index, size);
    return [{ ...first, providerData: part.providerData }, ...rest];
  });
  const type = reason === "error" || reason === "aborted" ? "error" : "done";
  return [start(head), ...steps, { type, reason, usage, errorMessage, meta }];
}

export const isWholePart = ({ type }) => type === "file" || type === "provider";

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
