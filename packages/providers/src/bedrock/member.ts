import type { JsonObject } from "../shared/json.js";

/** The one key of a Smithy union, such as a stream's event; "" if it has none or several. */
export function memberOf(union: JsonObject): string {
  let member = "";
  for (const key in union) {
    if (member) return "";
    member = key;
  }
  return member;
}
