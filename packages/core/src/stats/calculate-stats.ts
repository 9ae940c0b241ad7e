import type { MessageInput, MessageSnake, ModelInput, ModelSnake } from "@turnwire/types/chat";
import type { LogEntryInput, LogEntrySnake } from "@turnwire/types/log";
import { MessageSchema, ModelSchema } from "@turnwire/validators/chat";
import { isRecord } from "@turnwire/validators/internal/json";
import { LogEntrySchema } from "@turnwire/validators/log";
import { parseAt } from "../parse-at.js";
import { type Stats, StatsCollector } from "./stats-collector.js";

export interface StatsOptions {
  /** List prices for the replies that have no cost, found by `provider` and `id`. */
  models?: Iterable<ModelInput | ModelSnake> | undefined;
}

/**
 * Totals replies, tokens and cost by model, and calls and failures by tool. `records` are messages
 * or the entries of agent logs, in either spelling; they are read one at a time and not kept.
 * Throws `ValidationError` for a malformed one.
 */
export function calculateStats(
  records: Iterable<MessageInput | MessageSnake | LogEntryInput | LogEntrySnake>,
  { models = [] }: StatsOptions = {},
): Stats {
  const collector = new StatsCollector(
    Array.from(models, (model, index) => parseAt(ModelSchema, model, ["models", index])),
  );
  let index = 0;
  for (const record of records) {
    const path = [index++];
    if (isRecord(record) && "role" in record) {
      collector.addMessage(parseAt(MessageSchema, record, path));
    } else collector.addEntry(parseAt(LogEntrySchema, record, path));
  }
  return collector.toStats();
}
