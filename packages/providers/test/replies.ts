import { createAssembler } from "@turnwire/core";

import * as anthropic from "../src/anthropic/index.js";
import * as bedrock from "../src/bedrock/index.js";
import * as gemini from "../src/gemini/index.js";
import * as chat from "../src/openai-chat/index.js";
import * as responses from "../src/openai-responses/index.js";

/** The public functions of each format. */
export const FORMATS = {
  anthropic,
  bedrock,
  gemini,
  "openai-chat": chat,
  "openai-responses": responses,
};

/** Runs events through a `fromStream` and the assembler, as a user would. */
export function assemble(fromStream, events, options = {}) {
  const losses = [];
  const assembler = createAssembler();
  const deltas = [...fromStream(events, { ...options, onLoss: (loss) => losses.push(loss) })];
  for (const delta of deltas) assembler.push(delta);
  return { value: assembler.finish(), losses, deltas };
}

export async function assembleAsync(deltas) {
  const assembler = createAssembler();
  for await (const delta of deltas) assembler.push(delta);
  return assembler.finish();
}

export const blocksOf = (message, type) => message.content.filter((block) => block.type === type);

export const pathsOf = (losses) => losses.map(({ path }) => path.join("."));

/** Makes any change to the input throw. */
export function frozen(value) {
  if (typeof value === "object" && value !== null)
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
