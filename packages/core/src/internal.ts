// For the other workspace packages. `MessageBuilder` has a path of its own, since the JSON parser
// behind it has side effects, and would end up in every bundle that reaches it from here.
export { repairParsedContext } from "./conversations/lint.js";
export { noteArgumentNumbers } from "./exact-numbers/argument-numbers.js";
export { carryNumbers } from "./exact-numbers/carry-numbers.js";
export { noteNumbers, parseJsonExact } from "./exact-numbers/note-numbers.js";
export { hasNumberTexts, isContainer, numberText } from "./exact-numbers/number-texts.js";
export { stringifyExact } from "./exact-numbers/stringify-exact.js";
export { findBranch } from "./logs/branch.js";
export { messagesOfEntry } from "./logs/entry-messages.js";
export { type SentMessage, sentMessages } from "./logs/log-to-context.js";
export { createLoss } from "./loss.js";
export { type ParsedArguments, parseArguments, stringifyArguments } from "./messages/arguments.js";
export { inCamelCase } from "./messages/camel-case.js";
export { splitDataUrl } from "./messages/data-url.js";
export { dataKeys, hasOnlyHints, isHint } from "./messages/hints.js";
export { type LocatedPart, locateParts, storeParts } from "./messages/parts.js";
export { countTokens } from "./models/usage.js";
export { finalizeLLMOutputPartial } from "./outputs/finalize.js";
export { parseJson } from "./parse-json.js";
export { StatsCollector } from "./stats/stats-collector.js";
export { drive, type Transformer } from "./streams/drive.js";
export {
  EventStreamParser,
  type ServerSentEvent,
  writeEventStream,
} from "./streams/event-stream.js";
export { OrderCheck } from "./streams/order.js";
export { toReadableStream } from "./streams/readable-stream.js";
export { applyRevision } from "./streams/revisions.js";
export { unreachable } from "./unreachable.js";
