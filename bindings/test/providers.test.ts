import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { corpusRecords, parseJsonLines } from "#support/corpus";
import { root } from "#support/generated-project";
import * as shared from "../../packages/providers/src/index.js";
import { FORMATS, MODELS } from "../../packages/providers/test/replies.js";
import { SAMPLES } from "../../packages/providers/test/samples.js";
import { StreamDeltaSchema } from "../../packages/validators/src/generated/chat/index.js";
import { run } from "./peers.js";

const NAMES = Object.keys(FORMATS);

function inTypeScript(name, format, value, options) {
  const convert = (FORMATS[format] ?? shared)[name];
  try {
    if (!name.endsWith("Stream")) return convert(value, options);
    const losses = [];
    const items = [...convert(value, { ...options, onLoss: (loss) => losses.push(loss) })];
    // Python's deltas are models, which fill their defaults.
    const parsed = name === "fromStream" ? items.map((d) => StreamDeltaSchema.parse(d)) : items;
    return { value: parsed, losses };
  } catch (error) {
    if (!error.issues) throw error;
    return { issues: error.issues.map(({ code, path, detail }) => [code, path, detail]) };
  }
}

/**
 * Reads each body, writes it again, and translates it toward a format that changes in turn.
 * Gives each call as a line for Python, with TypeScript's result.
 */
function casesFor({ format: from, provider, model, request, response, events, status }, index) {
  const to = NAMES[index % NAMES.length];
  const cases = [];
  const check = (...call) => {
    const line = JSON.stringify(call);
    const expected = JSON.parse(JSON.stringify(inTypeScript(...JSON.parse(line))));
    cases.push({ name: call[0], line, expected });
    return expected;
  };
  const roundTrip = (kind, body, optionsOf, translation, own = {}) => {
    const read = check(`from${kind}`, from, body, { provider, model, ...own });
    if (!read.issues) check(`to${kind}`, from, read.value, optionsOf(read));
    const options = { from, to, model: MODELS[to], ...translation, ...own };
    return check(`translate${kind}`, null, body, options);
  };
  const settings = (read) => ({ ...read.options, provider, model });
  const translated = request && roundTrip("Request", request, settings, { fromProvider: provider });
  // The translated request stands for the one that a client of that format sent.
  const back = { provider, fromModel: model, request: translated?.value };
  if (response) roundTrip("Response", response, () => ({}), back, { status });
  if (events) roundTrip("Stream", events, () => ({}), back);
  return cases;
}

test.each(NAMES)("Python gives TypeScript's values and losses for %s", (format) => {
  const { response, events, error } = SAMPLES[format];
  const cases = [
    ...NAMES.map(() => ({ format, response, events })),
    ...NAMES.map(() => ({ format, response: error, events: [...events.slice(0, 2), error] })),
    ...NAMES.map(() => ({ format, response: {}, status: 429 })),
    { format, response: { wrong: true }, events: events.slice(0, 2) },
    ...corpusRecords(`traffic/${format}.jsonl`),
  ].flatMap(casesFor);
  const input = cases.map(({ line }) => `${line}\n`).join("");
  const peer = ["python", join(root, "bindings/test/providers_peer.py")];
  const answers = parseJsonLines(run(import.meta.dirname, peer, input));
  expect(answers).toHaveLength(cases.length);
  for (const [index, { name, expected }] of cases.entries()) {
    // `expect` is slow on this much data, so it only shows the difference.
    if (!isDeepStrictEqual(answers[index], expected))
      expect.soft(answers[index], `${name}, call ${index}`).toStrictEqual(expected);
  }
});
