import { cached } from "./choice-cache.js";
import { accepts, decode } from "./codec.js";
import { sharesType } from "./descriptor.js";
import { isContainer } from "./exact-numbers/number-texts.js";
import { getOwn, isRecord } from "./json.js";
import { fitsTag, knowsMore, type Member, renameOtherKeys } from "./member.js";
import { attempt, REFUSED, type UnknownKeys } from "./read.js";

/** An `anyOf` or `oneOf` that neither a tag nor the value's JSON type decides. */
export interface Choice {
  members: Member[];
  /** `oneOf`: a value that fits two members is invalid. */
  exclusive?: boolean;
}

interface Match {
  member: Member;
  data: unknown;
}

export function isChoice(choice: Choice, value: unknown): boolean {
  return cached(choice, "is", value, () => {
    const own = choice.members.find((member) => fitsTag(member, value) && member.is(value));
    if (!own || !choice.exclusive) return own !== undefined;
    const others = choice.members.filter((member) => member !== own);
    return matches(others, value, "keep").every((match) => dropsNull(match, value));
  });
}

/** Reads with the member that fits. A value that fits none is left for `is` to refuse. */
export function readChoice(choice: Choice, source: unknown, mode: UnknownKeys): unknown {
  // Of the scalars, only a number can change: into a bigint.
  if (typeof source !== "number" && !isContainer(source)) return source;
  const data = cached(choice, mode, source, () => {
    const read = attempt(choice.exclusive ? readOneOf : readAnyOf, source, { choice, mode });
    if (read !== source && read !== REFUSED) cached(choice, "is", read, () => true);
    return read;
  });
  if (data === REFUSED) throw REFUSED;
  return data;
}

/** The mappers check nothing, so a value that fits no member is renamed by those that it could be. */
export function renameChoice(choice: Choice, source: unknown, snake: boolean): unknown {
  if (typeof source !== "object" || source === null) return source;
  return cached(choice, `rename ${snake}`, source, () => {
    const match = choice.exclusive
      ? exactMatches(choice, source)[0]
      : bestMatch(choice, source, "keep");
    const possible = choice.members.filter((member) => fitsTag(member, source));
    const first = match?.member ?? possible.find((member) => sharesType(member.describe(), source));
    if (!first) return source;
    const result = first.rename(source, snake);
    const applies = (member: Member): boolean => !match || accepts(member, source);
    return match && choice.exclusive
      ? result
      : renameOtherKeys(result, first, possible, applies, snake);
  });
}

type Reading = { choice: Choice; mode: UnknownKeys };

function readAnyOf(source: unknown, { choice, mode }: Reading): unknown {
  // Before anything is stripped, look for a member that declares every key.
  const [whole] = mode === "strip" ? firstMatch(choice, source, "reject") : [];
  const match = whole ?? bestMatch(choice, source, mode);
  if (match && mode !== "keep") return match.data;
  if (match) {
    const { member, data } = match;
    const applies = (other: Member): boolean => fitsTag(other, source) && accepts(other, source);
    const renamed = renameOtherKeys(data, member, choice.members, applies, false);
    // The first member's checks may depend on how its unknown keys are spelled.
    return renamed === data || member.is(renamed) ? renamed : data;
  }
  if (mode === "reject" && firstMatch(choice, source, "keep").length > 0) throw REFUSED;
  return source;
}

function readOneOf(source: unknown, { choice, mode }: Reading): unknown {
  const [match, second] = exactMatches(choice, source);
  if (second) throw REFUSED;
  if (match) return mode === "keep" ? match.data : match.member.read(source, mode);
  return mode === "strip" ? readAnyOf(source, { choice, mode }) : source;
}

/** The members that fit. One that fits only because a null reads as absent gives way to others. */
export function exactMatches({ members }: Choice, source: unknown): Match[] {
  const all = matches(members, source, "keep");
  const exact = all.length > 1 ? all.filter((match) => !dropsNull(match, source)) : all;
  return exact.length > 0 ? exact : all;
}

export function firstMatch({ members }: Choice, source: unknown, mode: UnknownKeys): Match[] {
  return matches(members, source, mode, 1);
}

/** The first member that fits, unless a later one that fits knows more of the value's keys. */
function bestMatch(choice: Choice, source: unknown, mode: UnknownKeys): Match | undefined {
  let [best] = firstMatch(choice, source, mode);
  if (!best || !isRecord(source)) return best;
  const keys = Object.keys(source);
  for (const member of choice.members.slice(choice.members.indexOf(best.member) + 1)) {
    if (knowsMore(member, best.member, keys)) best = matches([member], source, mode)[0] ?? best;
  }
  return best;
}

function matches(members: Member[], source: unknown, mode: UnknownKeys, limit = Infinity): Match[] {
  const found: Match[] = [];
  for (const member of members) {
    const data = fitsTag(member, source) ? decode(member, source, mode) : REFUSED;
    if (data !== REFUSED && found.push({ member, data }) === limit) break;
  }
  return found;
}

function dropsNull({ member, data }: Match, source: unknown): boolean {
  const lacks = (given: unknown, read: unknown): boolean => {
    if (given === read || typeof given !== "object") return false;
    if (given === null) return true;
    return Object.entries(given).some(([key, item]) => lacks(item, getOwn(Object(read), key)));
  };
  return lacks(attempt(member.rename, source, false), data);
}
