// The functions that bindings/python/turnwire/_engine/runtime.py calls. Each takes and gives JSON text.
import type { Transformer } from "@turnwire/core/internal";
import type { FormatName } from "@turnwire/providers";
import { ValidationError } from "@turnwire/validators";
import { encodeBytes } from "./bytes.js";
import { ExactJson } from "./exact-json.js";
import { findFunction } from "./functions.js";
import { type Options, TRANSFORMERS } from "./transformers.js";

/** A callback's name and its argument, for Python to repeat. */
type Callback = [name: string, argument: unknown];

interface Stream {
  transformer: Required<Transformer<never, unknown>>;
  json: ExactJson;
  /** The callbacks made during this step. */
  calls: Callback[];
}

/** What one step of a stream gave. If it threw, the keys from `describeError` are added. */
interface Step {
  items: unknown[];
  done?: true;
  calls?: Callback[];
}

const streams = new Map<number, Stream>();

function call(
  name: string,
  format: FormatName | "",
  inputJson: string,
  optionsJson: string,
): string {
  const json = new ExactJson();
  const given = [json.read(inputJson), json.read(optionsJson)] as [never, never];
  try {
    const result = findFunction(name, format)(...given);
    const bytes = name === "toSdkRequest" ? encodeBytes(result) : [];
    return json.write({ result, bytes }, given);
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
  const json = new ExactJson();
  const calls: Callback[] = [];
  const options = json.read(optionsJson) as Options;
  const callbacks: ("onLoss" | "onPart")[] = JSON.parse(callbacksJson);
  for (const each of callbacks) options[each] = (value: unknown) => void calls.push([each, value]);
  // Python has already turned what its source raised into the text for the client.
  options.onError = (text) => String(text);
  try {
    const transformer = TRANSFORMERS[name](format, options) as Stream["transformer"];
    streams.set(id, { transformer, json, calls });
    return "{}";
  } catch (error) {
    return JSON.stringify(describeError(error));
  }
}

function step(id: number, method: "push" | "end" | "fail", inputJson: string): string {
  const { transformer, json, calls } = streams.get(id) as Stream;
  const input = json.read(inputJson) as never;
  const answer: Step = { items: [] };
  try {
    const items = transformer[method](input);
    // A generator may throw half-way, and what it gave until then is still delivered.
    if (Array.isArray(items)) answer.items = items;
    else for (const item of items) answer.items.push(item);
  } catch (error) {
    Object.assign(answer, describeError(error));
  }
  if (transformer.done) answer.done = true;
  if (calls.length > 0) answer.calls = calls.splice(0);
  return json.write(answer, [input]);
}

/** Describes an error that the caller's input caused. Any other is a bug, and is rethrown. */
function describeError(error: unknown): object {
  if (error instanceof ValidationError) return { issues: error.issues };
  if (error instanceof TypeError) return { typeError: error.message };
  throw error;
}

Object.assign(globalThis, { call, open, step, close: (id: number) => streams.delete(id) });
