// The functions that bindings/python/turnwire/_engine/runtime.py calls. Each takes and gives JSON text.
import type { Transformer } from "@turnwire/core/internal";
import type { FormatName } from "@turnwire/providers";
import { ValidationError } from "@turnwire/validators";
import { findFunction } from "./functions.js";
import { encodeBytes, readJson, writeJson } from "./json.js";
import { type Options, TRANSFORMERS } from "./transformers.js";

/** What one step of a stream gave. If it threw, the keys from `describeError` are added. */
interface Step {
  items: unknown[];
  done?: true;
  calls?: typeof calls;
}

const streams = new Map<number, Transformer<never, unknown>>();
/** The callbacks made during this step, for Python to repeat. */
const calls: [name: string, argument: unknown][] = [];

function call(
  name: string,
  format: FormatName | "",
  inputJson: string,
  optionsJson: string,
): string {
  const [input, options] = [readJson(inputJson) as never, readJson(optionsJson) as never];
  try {
    const result = findFunction(name, format)(input, options);
    const bytes = name === "toSdkRequest" ? encodeBytes(result) : [];
    return writeJson({ result, bytes }, [input, options]);
  } catch (error) {
    return JSON.stringify(describeError(error));
  }
}

/** `callbacksJson` names those that Python's caller gave. Without `onLoss`, no reasons are built. */
function open(
  id: number,
  name: keyof typeof TRANSFORMERS,
  format: FormatName,
  optionsJson: string,
  callbacksJson: string,
): string {
  const options = readJson(optionsJson) as Options;
  const callbacks = readJson(callbacksJson) as ("onLoss" | "onPart")[];
  for (const each of callbacks) options[each] = (value: unknown) => void calls.push([each, value]);
  // Python has already turned what its source raised into the text for the client.
  options.onError = (text) => String(text);
  try {
    streams.set(id, TRANSFORMERS[name](format, options));
    return "{}";
  } catch (error) {
    return JSON.stringify(describeError(error));
  }
}

function step(id: number, method: "push" | "end" | "fail", json?: string): string {
  const stream = streams.get(id) as Required<Transformer<never, unknown>>;
  const input = (json && readJson(json)) as never;
  const answer: Step = { items: [] };
  try {
    for (const item of stream[method](input)) answer.items.push(item);
  } catch (error) {
    Object.assign(answer, describeError(error));
  }
  if (stream.done) answer.done = true;
  if (calls.length > 0) answer.calls = calls.splice(0);
  return writeJson(answer, input);
}

/** Describes an error that the caller's input caused. Any other is a bug, and is rethrown. */
function describeError(error: unknown): object {
  if (error instanceof ValidationError) return { issues: error.issues };
  if (error instanceof TypeError) return { typeError: error.message };
  throw error;
}

Object.assign(globalThis, {
  call,
  open,
  push: (id: number, itemJson: string) => step(id, "push", itemJson),
  end: (id: number) => step(id, "end"),
  fail: (id: number, textJson: string) => step(id, "fail", textJson),
  close: (id: number) => streams.delete(id),
});
