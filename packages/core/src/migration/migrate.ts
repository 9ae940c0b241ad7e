import { carryNumbers, describeValue, isRecord } from "@turnwire/validators/internal";
import { drive } from "../streams/drive.js";
import type { Source } from "../streams/source.js";
import { DeltaMigration } from "./deltas.js";
import { EventMigration } from "./events.js";
import { migrateContext, migrateLogEntry, migrateMessage } from "./messages.js";
import { renameOwnKeys } from "./own-keys.js";
import { type Fields, nameIn } from "./spelling.js";

const STREAM_TYPE = /^(start|part|done|error|(text|thinking|toolcall)_(start|delta|end))$/;

/**
 * Brings records that an earlier release stored up to date, lazily: messages, contexts, events,
 * deltas and log entries. Each keeps its spelling, and a current one is passed on as it is.
 * A stream's records must come in order, and it gains one for each file or provider part.
 * Records are not validated, but a faulty delta stream with such parts throws `StreamError`.
 */
export function migrate(records: AsyncIterable<unknown>): AsyncGenerator<unknown, void>;
export function migrate(records: Iterable<unknown>): Generator<unknown, void>;
export function migrate(records: Source<unknown>): Source<unknown>;
export function migrate(records: Source<unknown>): Source<unknown> {
  if (
    !(records instanceof Object && (Symbol.iterator in records || Symbol.asyncIterator in records))
  ) {
    const got = describeValue(records);
    throw new TypeError(
      `expected a list or a stream of records, got ${got}; for one, use migrate([record])`,
    );
  }
  return drive(records, new Migration());
}

/** Migrates records one at a time. A record may become several. */
export class Migration {
  readonly #events = new EventMigration();
  #deltas = new DeltaMigration();

  push(record: unknown): unknown[] {
    if (!isRecord(record)) return [record];
    const migrated = this.#migrate(record);
    if (migrated.at(-1) !== record) carryNumbers(record, migrated);
    return migrated;
  }

  end(): unknown[] {
    return [];
  }

  #migrate(record: Fields): unknown[] {
    const { type } = record;
    if (typeof record.role === "string") return [migrateMessage(record)];
    if (typeof type === "string" && STREAM_TYPE.test(type)) {
      if (isEvent(record)) return this.#events.push(record);
      if (type === "start" || this.#deltas.hasEnded) this.#deltas = new DeltaMigration();
      return this.#deltas.push(record);
    }
    if (Array.isArray(record.messages)) return [migrateContext(record)];
    if (typeof type === "string" && "timestamp" in record) return [migrateLogEntry(record)];
    if ("name" in record && "parameters" in record) return [renameOwnKeys(record, "Tool")];
    // A message may leave out its `role`.
    return [nameIn(record, "extraParts") && type === undefined ? migrateMessage(record) : record];
  }
}

/** A last delta has `usage` and no message, so a key of the user's own does not pass for one. */
function isEvent({ type, partial, message, error, usage }: Fields): boolean {
  if (type !== "done" && type !== "error") return isRecord(partial);
  return !usage && isRecord(type === "done" ? message : error);
}
