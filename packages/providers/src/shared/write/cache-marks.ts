// Decides which cache marks a request gets, and writes each into the `formatData` of what it marks.

import type { CacheControl, CacheRetention } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import type { CacheStyle } from "../cache-styles.js";
import { merge, nest } from "../json.js";
import type { PreparedPart } from "../prepared-parts.js";
import type { FormatData } from "../provider-data.js";
import type { Draft } from "../rules/rule.js";
import type { Target } from "./filter.js";
import type { Turn } from "./turns.js";

/** Anthropic and Bedrock refuse a fifth. */
const MAX_MARKS = 4;
const IS_LONG = new Map([
  ["5m", false],
  ["30m", false],
  ["1h", true],
  ["12h", true],
]);

interface Markable {
  cacheControl?: CacheControl | undefined;
  path: Path;
  /** Where the mark is stored, if not under `cacheControl` at `path`. */
  markPath?: Path;
  formatData: FormatData;
}

/** "input" is a part of instructions or of a user's message, which every style can mark. */
type Place = CacheStyle["takes"][number] | "input" | "thinking";

type Request = Pick<Draft, "tools" | "system" | "turns">;

/** All that has a mark, in the order in which a provider reads it. */
export function markedIn({ tools, system, turns }: Request): Markable[] {
  const marked: Markable[] = tools.filter(isMarked);
  for (const list of [system, turns]) {
    for (const turn of list) {
      for (const part of turn.parts) if (isMarked(part)) marked.push(part);
      if (turn.role === "toolResult" && isMarked(turn)) marked.push(turn);
    }
  }
  return marked;
}

export function hasLongLifetime({ cacheControl }: Markable): boolean {
  return IS_LONG.get(cacheControl?.ttl ?? "") === true;
}

/** Adds the marks that `cacheRetention` asks for, or with "none" takes all out. */
export function applyRetention(request: Request, retention: CacheRetention, target: Target): void {
  const {
    rules: { cacheStyle: style },
    report,
  } = target;
  const { tools, system, turns } = request;
  const marked = markedIn(request);
  const path = ["options", "cacheRetention"];
  if (retention === "none") {
    for (const each of marked) {
      report(
        "dropped_metadata",
        markPath(each),
        'a cache mark is left out, since cacheRetention is "none"',
      );
      each.cacheControl = undefined;
    }
  } else if (marked.length > 0) {
    report("dropped_setting", path, "the conversation's own cache marks are used instead");
  } else if (style) {
    const last = turns.findLast(({ role }) => role === "user" || role === "toolResult");
    const ends = [
      tools.at(-1),
      system.at(-1)?.parts.at(-1),
      last && placesIn(last, target).at(-1)?.[0],
    ];
    for (const [each, place] of allPlaces(request, target)) {
      if (!ends.includes(each) || !takes(style, place)) continue;
      each.cacheControl = retention === "long" ? { ttl: style.long } : {};
      each.markPath = path;
    }
  }
}

export function writeCacheMarks(request: Request, target: Target): void {
  if (markedIn(request).length === 0) return;
  const {
    rules: { cacheStyle: style },
    report,
  } = target;
  const marked = allPlaces(request, target).filter(([each]) => isMarked(each));
  for (const [index, [each, place]] of marked.entries()) {
    const own = styleOf(each, target);
    const isExcess = own?.needsMarks && own === style && marked.length - index > MAX_MARKS;
    if (own && !isExcess && (own !== style || takes(own, place))) writeMark(each, own, target);
    else {
      const why = isExcess ? `only the last ${MAX_MARKS} are taken` : "the target takes none here";
      report("dropped_metadata", markPath(each), `a cache mark is left out: ${why}`);
    }
  }
}

function isMarked({ cacheControl }: Pick<Markable, "cacheControl">): boolean {
  return cacheControl !== undefined;
}

function allPlaces({ tools, system, turns }: Request, target: Target): [Markable, Place][] {
  const places = tools.map((tool): [Markable, Place] => [tool, "tool"]);
  for (const turn of [...system, ...turns]) {
    for (const place of placesIn(turn, target)) places.push(place);
  }
  return places;
}

function placesIn(turn: Turn, target: Target): [Markable, Place][] {
  if (turn.role !== "toolResult") {
    const inReply = ({ type }: PreparedPart): Place =>
      type === "thinking" ? type : type === "text" ? "replyText" : "reply";
    return turn.parts.map((part) => [part, turn.role === "assistant" ? inReply(part) : "input"]);
  }
  // A style marks a result, or its parts, or both. A mark moves to the one that it has.
  const style = styleOf(turn, target);
  const parts = turn.parts.map((part): [Markable, Place] => [part, "resultPart"]);
  const last = turn.parts.at(-1);
  if (style?.takes.includes("result") && !style.takes.includes("resultPart")) {
    turn.cacheControl ??= turn.parts.findLast(({ cacheControl }) => cacheControl)?.cacheControl;
    return [[turn, "result"]];
  }
  if (style?.takes.includes("result") || !last) return [...parts, [turn, "result"]];
  if (turn.cacheControl)
    Object.assign(last, { cacheControl: turn.cacheControl, markPath: markPath(turn) });
  return parts;
}

function takes(style: CacheStyle, place: Place): boolean {
  if (place === "input" || place === "thinking") return place === "input";
  return style.takes.includes(place) || (place === "replyText" && style.takes.includes("reply"));
}

/** The style that a mark was read in, or else the target's. */
function styleOf({ formatData }: Markable, { rules }: Target): CacheStyle | undefined {
  return (
    rules.otherCacheStyles?.find(({ key }) => key === formatData["~cacheKey"]) ?? rules.cacheStyle
  );
}

function writeMark(marked: Markable, style: CacheStyle, { report }: Target): void {
  const { ttl, type, ...others }: CacheControl & FormatData = { ...marked.cacheControl };
  const isLong = IS_LONG.get(ttl ?? "");
  const offered = isLong === undefined ? ttl : isLong ? style.long : style.short;
  if (offered !== ttl)
    report("rewritten", markPath(marked), `the cache lifetime ${ttl} is sent as ${offered}`);
  // Further keys, such as Anthropic's `scope`, have no meaning in another style.
  const keepsOthers = style.key === "cache_control" || marked.formatData["~cacheKey"] === style.key;
  if (!keepsOthers && Object.keys(others).length > 0) {
    report("dropped_metadata", markPath(marked), "only the lifetime of a cache mark is sent");
  }
  const mark = {
    [style.tag[0]]: style.tag[1],
    ...(offered && { ttl: offered }),
    ...(keepsOthers && others),
  };
  marked.formatData = merge(marked.formatData, nest([style.key], mark));
}

export function markPath({ path, markPath }: Markable): Path {
  return markPath ?? [...path, "cacheControl"];
}
