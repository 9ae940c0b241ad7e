import type { MessageInput, MessageSnake, ModelInput, ModelSnake } from "@turnwire/types/chat";
import type { LogEntryInput, LogEntrySnake } from "@turnwire/types/log";
import type { Stats } from "@turnwire/types/report";
import { MessageSchema, ModelSchema } from "@turnwire/validators/chat";
import { isRecord } from "@turnwire/validators/internal";
import { LogEntrySchema } from "@turnwire/validators/log";
import { fillNullContent } from "../logs/null-content.js";
import { parseAt } from "../parse-at.js";
import type { EstimateRates } from "./prices.js";
import { StatsCollector } from "./stats-collector.js";

export interface StatsOptions {
  /** List prices for the replies that have no cost, found by `provider` and `id`. */
  models?: Iterable<ModelInput | ModelSnake> | undefined;
  /** Gives rates for the requests whose model is not among `models`. Those count as `estimated`. */
  estimate?: EstimateRates | undefined;
}

/**
 * Totals replies, tokens and cost by model, and calls and failures by tool. `records` are messages
 * or the entries of agent logs, in either spelling; they are read one at a time and not kept.
 * Throws `ValidationError` for a malformed one.
 */
export function calculateStats(
  records: Iterable<MessageInput | MessageSnake | LogEntryInput | LogEntrySnake>,
  { models = [], estimate }: StatsOptions = {},
): Stats {
  const listed = Array.from(models, (model, index) =>
    parseAt(ModelSchema, model, ["models", index]),
  );
  const collector = new StatsCollector(listed, estimate);
  let index = 0;
  for (const record of records) {
    const path = [index++];
    if (isRecord(record) && "role" in record) {
      collector.addMessage(parseAt(MessageSchema, record, path));
    } else collector.addEntry(parseAt(LogEntrySchema, fillNullContent(record), path));
  }
  return collector.toStats();
}
