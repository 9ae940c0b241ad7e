import { getOwn, isRecord, sameJson, setOwn } from "@turnwire/validators/internal";
import type { JsonObject } from "../json.js";

/**
 * Adds the unknown keys of one event to those of the earlier ones, in place. A list grows, unless
 * the event repeats it. Other values are replaced; with `joinsText`, different strings are joined.
 */
export function accumulate(kept: JsonObject, piece: JsonObject, joinsText = false): void {
  for (const key of Object.keys(piece)) {
    const [before, value] = [getOwn(kept, key), piece[key]];
    if (before === value) continue;
    if (isRecord(value)) {
      const inner = isRecord(before) ? before : {};
      accumulate(inner, value, joinsText);
      setOwn(kept, key, inner);
    } else if (!Array.isArray(value)) {
      const joins = joinsText && typeof before === "string" && typeof value === "string";
      setOwn(kept, key, joins ? before + value : value);
    } else if (
      Array.isArray(before) &&
      !(value.length >= before.length && sameJson(before[0], value[0]))
    ) {
      for (const item of value) before.push(item);
    } else {
      setOwn(kept, key, [...value]);
    }
  }
}
