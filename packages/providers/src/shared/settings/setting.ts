// A format lists its settings as rows. A setting may have several rows, one for each way to spell
// it. Writing takes the first that suits the target. Reading takes the first that the body has,
// and notes a hint if writing would take another.

import type { CacheRetention, RequestOptions, ThinkingLevel } from "@turnwire/types/chat";
import { asObject, sameJson } from "@turnwire/validators/internal";
import { type JsonObject, nest } from "../json.js";
import type { FormatData } from "../provider-data.js";
import { type Field, isCount } from "../read/field.js";
import type { Endpoint } from "../write/rules.js";
import type { DeclaredTool } from "../write/tools.js";

export type Option = keyof RequestOptions;
type ValueOf<K extends Option> = NonNullable<RequestOptions[K]>;

/** The request whose settings are being read or written. */
export interface SettingScope extends Endpoint {
  options: RequestOptions;
  hints: FormatData;
  /** Absent while reading. */
  tools?: readonly DeclaredTool[];
  /** The levels of reasoning that the model has, where that is known. */
  efforts?: readonly ThinkingLevel[] | undefined;
}

export interface Row<Value> {
  /** Tells the rows of one setting apart in a hint. It is stored, so it never changes. */
  id: string;
  /** Where the body has it. Every row that reads has one. */
  path?: readonly string[] | undefined;
  /** Undefined if the body does not spell it this way. Absent for a row that only writes. */
  read?(body: Field, hints: FormatData): Value | undefined;
  /** The keys to add to the body. Undefined if this spelling cannot say the value. */
  write(value: Value, scope: SettingScope): JsonObject | undefined;
  /** Whether it suits the target. By default it does. */
  when?(scope: SettingScope, value: Value): boolean;
  /** Whether the model refuses this spelling, which is then not used even if it was read so. */
  isRefused?(scope: SettingScope): boolean;
  /** Says how what is sent differs from the value, if it does. */
  differs?(value: Value, scope: SettingScope): string | undefined;
}

export interface Setting extends Row<unknown> {
  option: Option;
}

type When<K extends Option> = Row<ValueOf<K>>["when"];

/** For a spelling that is written only where it was read. */
export const onlyAsRead = (): boolean => false;

export function setting<K extends Option>(option: K, row: Row<ValueOf<K>>): Setting {
  // One shape for all rows keeps the loops over them fast.
  const { id, path, read, write, when, isRefused, differs } = row;
  return { option, id, path, read, write, when, isRefused, differs };
}

/** A number under a dotted path. One that the typed option cannot hold, such as -1, is left unread. */
export function numberAt<
  K extends
    | "temperature"
    | "topP"
    | "frequencyPenalty"
    | "presencePenalty"
    | "topK"
    | "maxTokens"
    | "seed"
    | "reasoningBudget",
>(option: K, path: string, when?: When<K>): Setting {
  const isCounted = option === "topK" || option === "maxTokens" || option === "reasoningBudget";
  const fits = isCounted ? isCount : option === "seed" ? Number.isSafeInteger : Number.isFinite;
  const read = (field: Field): unknown =>
    typeof field.value === "number" && !fits(field.value) ? undefined : field.number();
  return valueAt(option, path, read, when);
}

export function valueAt<K extends Option>(
  option: K,
  path: string,
  read: (field: Field) => unknown,
  when?: When<K>,
): Setting {
  const keys = path.split(".");
  return setting(option, {
    id: path,
    path: keys,
    read(body) {
      const field = body.find(keys);
      return field.present ? (read(field) as ValueOf<K>) : undefined;
    },
    write: (value) => nest(keys, value),
    when,
  });
}

/** A word that the format spells as the option does. */
export function wordAt(
  option: "verbosity" | "serviceTier" | "reasoningSummary",
  path: string,
  when?: When<typeof option>,
): Setting {
  return valueAt(option, path, (field) => field.string(), when);
}

export function stopAt(path: string, when?: When<"stop">): Setting {
  const read = (field: Field): string[] | undefined =>
    typeof field.value === "string" || !field.filled
      ? undefined
      : field.items().map((each) => each.string());
  const row = valueAt("stop", path, read, when);
  const { write } = row;
  row.write = (value, scope) => (sameJson(value, []) ? {} : write([...(value as string[])], scope));
  return row;
}

/** The `cacheRetention` that a provider has unasked: "short" if it caches by itself, or else "none". */
export function defaultCache(retention: CacheRetention, when?: When<"cacheRetention">): Setting {
  return setting("cacheRetention", {
    id: "default",
    write: (value) => (value === retention ? {} : undefined),
    when,
  });
}

/** A setting with a few values, each paired with the format's own. A value may be listed twice. */
export function choiceAt<K extends Option>(
  option: K,
  path: string,
  pairs: readonly (readonly [ValueOf<K>, unknown])[],
  more: Partial<Row<ValueOf<K>>> = {},
): Setting {
  const keys = path.split(".");
  return setting(option, {
    id: path,
    path: keys,
    read(body) {
      const field = body.find(keys);
      const pair = field.present
        ? pairs.find(([, sent]) => sameJson(sent, field.value))
        : undefined;
      if (pair) field.take();
      return pair?.[0];
    },
    write(value) {
      const pair = pairs.find(([typed]) => typed === value);
      return pair && nest(keys, pair[1]);
    },
    ...more,
  });
}

/** The first row that can write a value for this target, or the row that the hint names. */
export function findRow(
  settings: readonly Setting[],
  option: Option,
  scope: SettingScope,
): { row: Setting; written: JsonObject } | undefined {
  const value = scope.options[option];
  const hinted = asObject(scope.hints["~spellings"])[option];
  const asRead =
    hinted === undefined
      ? undefined
      : settings.find((row) => row.option === option && row.id === hinted);
  let written = asRead?.isRefused?.(scope) ? undefined : asRead?.write(value, scope);
  if (asRead && written) return { row: asRead, written };
  for (const row of settings) {
    written =
      row.option === option && (row.when?.(scope, value) ?? true)
        ? row.write(value, scope)
        : undefined;
    if (written) return { row, written };
  }
  return undefined;
}
