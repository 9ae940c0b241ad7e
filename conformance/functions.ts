import { overTheWire } from "#support/streams";
import * as core from "../packages/core/src/index.js";
import { validateToolCall } from "../packages/core/src/tools/index.js";
import { ValidationError } from "../packages/validators/src/index.js";

function assemble(deltas) {
  const assembler = core.createAssembler();
  for (const delta of deltas) assembler.push(delta);
  return assembler.finish();
}

/** The content after each delta. */
function assembleLive(deltas) {
  const assembler = core.createAssembler();
  return deltas.map((delta) => {
    assembler.push(delta);
    return overTheWire(assembler.message.content);
  });
}

/** `calls` are each a method's name, its arguments, and its options. */
function writeReply(meta, calls) {
  const writer = new core.ReplyWriter(meta);
  return calls.flatMap(([method, args, options]) => writer[method](...args, options));
}

async function fromSSE(chunks) {
  const body = ReadableStream.from(chunks.map((chunk) => new TextEncoder().encode(chunk)));
  const deltas = [];
  for await (const delta of core.fromSSE(body)) deltas.push(delta);
  return deltas;
}

function calculateCost(model, usage, options) {
  const unpriced = [];
  const cost = core.calculateCost(model, usage, {
    ...options,
    onUnpriced: (path) => unpriced.push(path),
  });
  return { cost, unpriced };
}

function finalizeLLMOutputPartial(partial) {
  const warnings = [];
  try {
    const value = core.finalizeLLMOutputPartial(partial, {
      onWarning: (text) => warnings.push(text),
    });
    return { value, warnings };
  } catch (error) {
    if (error instanceof ValidationError) throw error;
    return { thrown: error.name, message: error.message };
  }
}

function readOutput(output) {
  const first = core.firstCompletion(output);
  return [
    core.nonEmpty(output),
    core.firstText(output),
    core.didError(output),
    first && core.noText(first),
  ];
}

function errorFromId(id) {
  const { name, errorTypeId, message } = core.errorFromId(id);
  return [name, errorTypeId, message];
}

/** The issues of a call to a tool with these parameters. */
function checkCall(parameters, call) {
  const tool = { name: "tides", description: "", parameters };
  const { issues = [] } = validateToolCall([tool], { name: "tides", ...call });
  return issues.map(({ code, message }) => `${code} ${message}`);
}

export const FUNCTIONS = {
  calculateCost,
  errorFromId,
  finalizeLLMOutputPartial,
  readOutput,
  sumUsage: core.sumUsage,
  validateToolCall: checkCall,
  assemble,
  assembleLive,
  checkOrder: (stream) => [...core.checkOrder(stream)],
  fromSSE,
  migrate: (records) => [...core.migrate(records)],
  partsOf: core.partsOf,
  ReplyWriter: writeReply,
  toDeltas: (events) => [...core.toDeltas(events)],
  toEvents: (deltas) => Array.from(core.toEvents(deltas), overTheWire),
  toPi: core.toPi,
  toSSE: (deltas) => new Response(core.toSSE(deltas)).text(),
  withParts: core.withParts,
};

/** A case's `output` or `error`. */
export async function run(name, input) {
  try {
    return overTheWire({ output: await FUNCTIONS[name](...input) });
  } catch (error) {
    if (error instanceof ValidationError) return { error: { code: error.issues[0].code } };
    if (!(error instanceof core.StreamError)) throw error;
    const { code, position, partial } = error;
    return overTheWire({ error: { code, position, partial } });
  }
}
