import type { Schema } from "@turnwire/validators";
import { isRecord, nearest } from "@turnwire/validators/internal";
import { UsageError } from "./errors.js";
import { catalog } from "./generated/catalog.js";
import type { Input } from "./read/input.js";
import type { FileRecord } from "./read/record.js";

export interface NamedType {
  /** With its family: `chat/Message`. */
  readonly name: string;
  readonly schema: Schema<unknown, unknown, unknown>;
}

export const TYPE_HELP = "such as Message or output/ToolCall; by default the first record tells";

/** The type that the user named, as `chat/Message` or, where that is unique, `Message`. */
export function findType(given: string): NamedType {
  const exact = Object.hasOwn(catalog, given) && catalog[given];
  if (exact) return { name: given, schema: exact.schema };
  const spell = (name: string): string =>
    given.includes("/") ? name : name.slice(name.indexOf("/") + 1);
  const matches = Object.entries(catalog).filter(([name]) => spell(name) === given);
  if (matches.length > 1) {
    throw new UsageError(
      `"${given}" is ambiguous: write ${matches.map(([name]) => name).join(" or ")}`,
    );
  }
  if (matches[0]) return { name: matches[0][0], schema: matches[0][1].schema };

  const closest = nearest(given, Object.keys(catalog).map(spell));
  const hint = closest ? ` (did you mean ${closest}?)` : "";
  throw new UsageError(`unknown type "${given}"${hint}; "turnwire types" lists them`);
}

type Fields = Record<string, unknown>;

function has(record: Fields, key: string): boolean {
  return record[key] !== undefined && record[key] !== null;
}

function isTagOf(union: string, record: Fields): boolean {
  return catalog[union]?.tags?.some((tag) => tag === record.type) ?? false;
}

/** The first sign that holds decides. Trying each type would mislead, as most accept `{}`. */
const SIGNS: Readonly<Record<string, (record: Fields) => boolean>> = {
  "chat/Message": (record) => "role" in record,
  "chat/AssistantMessageEvent": (record) =>
    isTagOf("chat/AssistantMessageEvent", record) &&
    ["partial", "message", "error"].some((key) => has(record, key)),
  "chat/StreamDelta": (record) => isTagOf("chat/StreamDelta", record),
  "log/LogEntry": (record) => isTagOf("log/LogEntry", record),
  "chat/Context": (record) => "messages" in record,
  "output/LLMOutput": (record) => "completions" in record,
  "chat/Model": (record) => "id" in record && "api" in record,
};

/** The name of the type that `value` looks like, such as `chat/Message`. */
export function recognizeType(value: unknown): string | undefined {
  return isRecord(value) ? Object.keys(SIGNS).find((name) => SIGNS[name]?.(value)) : undefined;
}

/** The type of a file's first record, for want of `--type`. */
export function typeOfFirst(input: Input, record: FileRecord): NamedType {
  const name = recognizeType(record.value);
  if (name) return findType(name);
  throw new UsageError(
    `${input.name}:${record.line}: cannot tell this record's type; name it with --type ("turnwire types" lists them)`,
  );
}
