// Decides which cache marks a request gets, and writes each into the `extra` of what it marks.
import type { CacheControl, CacheRetention } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import type { CacheStyle } from "../cache-styles.js";
import { merge, nest } from "../json.js";
import { flatMap } from "../lists.js";
import type { OutgoingPart } from "../outgoing.js";
import type { Extra } from "../provider-data.js";
import type { Target } from "./filter.js";
import type { DeclaredTool } from "./tools.js";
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
  extra: Extra;
}

/** "input" is a part of instructions or of a user's message, which every style can mark. */
type Place = CacheStyle["takes"][number] | "input" | "thinking";

export function placeCacheMarks(
  tools: DeclaredTool[],
  system: Turn[],
  turns: Turn[],
  retention: CacheRetention | undefined,
  target: Target,
): void {
  const { rules, report } = target;
  if (!retention && !tools.some(isMarked) && !system.some(hasMark) && !turns.some(hasMark)) return;
  const places = [
    ...tools.map((tool): [Markable, Place] => [tool, "tool"]),
    ...flatMap([...system, ...turns], (turn) => placesIn(turn, target)),
  ];
  let marked = places.filter(([{ cacheControl }]) => cacheControl);
  if (retention === "none") {
    for (const [each] of marked)
      report(
        "dropped_metadata",
        markPath(each),
        'a cache mark is left out, since cacheRetention is "none"',
      );
    return;
  }
  const style = rules.cacheStyle;
  if (retention && style?.needsMarks && marked.length > 0) {
    report(
      "dropped_setting",
      ["options", "cacheRetention"],
      "the conversation's own cache marks are used instead",
    );
  } else if (retention && style?.needsMarks) {
    const last = turns.findLast(({ role }) => role === "user" || role === "toolResult");
    const ends = [
      tools.at(-1),
      system.at(-1)?.parts.at(-1),
      last && placesIn(last, target).at(-1)?.[0],
    ];
    marked = places.filter(([each, place]) => ends.includes(each) && takes(style, place));
    for (const [each] of marked)
      each.cacheControl = retention === "long" ? { ttl: style.long } : {};
  }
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

function hasMark(turn: Turn): boolean {
  return turn.parts.some(isMarked) || (turn.role === "toolResult" && isMarked(turn));
}

function placesIn(turn: Turn, target: Target): [Markable, Place][] {
  if (turn.role !== "toolResult") {
    const inReply = ({ type }: OutgoingPart): Place =>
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
function styleOf({ extra }: Markable, { rules }: Target): CacheStyle | undefined {
  return rules.otherCacheStyles?.find(({ key }) => key === extra["~cacheKey"]) ?? rules.cacheStyle;
}

function writeMark(marked: Markable, style: CacheStyle, { report }: Target): void {
  const { ttl, type, ...others }: CacheControl & Extra = { ...marked.cacheControl };
  const isLong = IS_LONG.get(ttl ?? "");
  const offered = isLong === undefined ? ttl : isLong ? style.long : style.short;
  if (offered !== ttl)
    report("rewritten", markPath(marked), `the cache lifetime ${ttl} is sent as ${offered}`);
  // Further keys, such as Anthropic's `scope`, have no meaning in another style.
  const keepsOthers = style.key === "cache_control" || marked.extra["~cacheKey"] === style.key;
  if (!keepsOthers && Object.keys(others).length > 0) {
    report("dropped_metadata", markPath(marked), "only the lifetime of a cache mark is sent");
  }
  const mark = {
    [style.tag[0]]: style.tag[1],
    ...(offered && { ttl: offered }),
    ...(keepsOthers && others),
  };
  marked.extra = merge(marked.extra, nest([style.key], mark));
}

function markPath({ path, markPath }: Markable): Path {
  return markPath ?? [...path, "cacheControl"];
}
