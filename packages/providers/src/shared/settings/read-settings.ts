import type { RequestOptions } from "@turnwire/types/chat";
import { isEmpty, type JsonObject } from "../json.js";
import type { Extra } from "../provider-data.js";
import type { Field } from "../read/field.js";
import type { Endpoint } from "../write/rules.js";
import { findRow, type Setting } from "./setting.js";

/** Reads the typed settings of a request. Adds to `hints` what is needed to spell them as they were. */
export function readSettings(
  body: Field,
  settings: readonly Setting[],
  endpoint: Endpoint,
  hints: Extra,
): RequestOptions {
  const options: RequestOptions & JsonObject = {};
  const used: Setting[] = [];
  for (const row of settings) {
    const value = options[row.option] === undefined ? row.read?.(body, hints) : undefined;
    if (value === undefined) continue;
    Object.assign(options, { [row.option]: value });
    used.push(row);
  }
  const spellings: JsonObject = {};
  for (const row of used) {
    const usual = findRow(settings, row.option, { ...endpoint, options, hints });
    if (usual?.row !== row) spellings[row.option] = row.id;
  }
  if (!isEmpty(spellings)) hints["~spellings"] = spellings;
  return options;
}
