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

/** Writes deltas as a format's events and reads those back. The losses are the writer's. */
export function restream(name, deltas, options = {}) {
  const { toStream, fromStream } = FORMATS[name];
  const losses = [];
  const events = [...toStream(deltas, { onLoss: (loss) => losses.push(loss) })];
  return { value: assemble(fromStream, events, options).value, losses };
}

/** A model of each format's own vendor that takes most settings. */
export const MODELS = {
  anthropic: "claude-sonnet-4-5",
  bedrock: "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
  gemini: "gemini-3-pro-preview",
  "openai-chat": "gpt-5.1",
  "openai-responses": "gpt-5.1",
};

/** What a client should see of a reply. */
export const summaryOf = (message) => ({
  text: blocksOf(message, "text")
    .map(({ text }) => text)
    .join(""),
  calls: blocksOf(message, "toolCall").map((call) => [call.name, call.arguments]),
});

export async function collect(source) {
  const items = [];
  for await (const item of source) items.push(item);
  return items;
}
