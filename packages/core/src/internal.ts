// What the other packages of this workspace use beyond the public API. It is not published.

export { repairParsed } from "./conversations/repair-parsed.js";
export { describeRepair } from "./conversations/rules.js";
export { noteArgumentNumbers } from "./exact-numbers/argument-numbers.js";
export { parseJsonExact } from "./exact-numbers/parse-json-exact.js";
export { findBranch } from "./logs/branch.js";
export { messagesOfEntry } from "./logs/entry-messages.js";
export { type SentMessage, sentMessages } from "./logs/log-to-context.js";
export { fillNullContent } from "./logs/null-content.js";
export { createLoss } from "./loss.js";
export { type ParsedArguments, parseArguments, stringifyArguments } from "./messages/arguments.js";
export { FILTERED, wasFiltered } from "./messages/content-filter.js";
export { splitDataUrl } from "./messages/data-url.js";
export { addProviderData, BATCH_ROW, dataKeys, hasOnlyHints, isHint } from "./messages/hints.js";
export {
  contentParts,
  setParts,
  storeParts,
} from "./messages/parts.js";
export { Migration } from "./migration/migrate.js";
export { isListPriceTier } from "./models/cost.js";
export { countTokens } from "./models/usage.js";
export { finalizeLLMOutputPartial } from "./outputs/finalize.js";
export { parseJson } from "./parse-json.js";
export { Field, isCount, type Reading, startReading } from "./read/field.js";
export { StatsCollector } from "./stats/stats-collector.js";
export { drive, type Transformer } from "./streams/drive.js";
export {
  EventStreamParser,
  formatEvent,
  quote,
  type ServerSentEvent,
  writeEventStream,
} from "./streams/event-stream.js";
export { MAX_EVENT_LENGTH } from "./streams/limits.js";
export { MessageBuilder } from "./streams/message-builder.js";
export { OrderCheck } from "./streams/order.js";
export { toReadableStream } from "./streams/readable-stream.js";
export { endingFor, logThrown, reportCause, withCause } from "./streams/thrown.js";
export { unreachable } from "./unreachable.js";
