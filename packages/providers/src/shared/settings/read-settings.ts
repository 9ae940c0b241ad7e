import type { RequestOptions } from "@turnwire/types/chat";
import { isEmpty, type JsonObject } from "../json.js";
import type { Field } from "../read/field.js";
import type { History } from "../read/history.js";
import type { Endpoint } from "../write/rules.js";
import { findRow, type Setting } from "./setting.js";

/** Reads the typed settings of a request. Adds the hints that are needed to spell them as they were. */
export function readSettings(
  body: Field,
  settings: readonly Setting[],
  endpoint: Endpoint,
  { hints, trace }: History,
): RequestOptions {
  const options: RequestOptions = {};
  const used: Setting[] = [];
  const unread = Object.keys(body.rest(true));
  for (const row of unread.length > 0 ? settings : []) {
    if (!row.read || !unread.includes(row.path?.[0] ?? "") || row.option in options) continue;
    const value = row.read(body, hints);
    if (value === undefined) continue;
    (options as JsonObject)[row.option] = value;
    used.push(row);
    trace?.options.set(row.option, body.find(row.path ?? []));
  }
  const spellings: JsonObject = {};
  for (const row of used) {
    const usual = findRow(settings, row.option, {
      model: endpoint.model,
      provider: endpoint.provider,
      options,
      hints,
    });
    if (usual?.row !== row) spellings[row.option] = row.id;
  }
  if (!isEmpty(spellings)) hints["~spellings"] = spellings;
  return options;
}
