import { accepts, type Codec, decode } from "./codec.js";
import { type Descriptor, resolve } from "./descriptor.js";
import { keysOf } from "./explain.js";
import { type Fields, getOwn, isRecord } from "./json.js";
import { attempt, putKey, REFUSED, type UnknownKeys } from "./read.js";

/** An `anyOf` or `oneOf` that neither a tag nor the value's JSON type decides. */
export interface Choice {
  members: Member[];
  /** `oneOf`: a value that fits two members is invalid. */
  exclusive?: boolean;
}

export interface Member extends Codec {
  /** The spellings of a key that this member fixes, and its values. It saves trying the member. */
  tag?: [keys: string[], values: (string | number | boolean)[]];
}

interface Match {
  member: Member;
  data: unknown;
}

export function isChoice(choice: Choice, value: unknown): boolean {
  return cached(choice, "is", value, () => {
    const own = choice.members.find((member) => fitsTag(member, value) && member.is(value));
    if (!own || !choice.exclusive) return own !== undefined;
    const rivals = choice.members.filter((member) => member !== own);
    return matches(rivals, value, "keep").every((match) => dropsNull(match, value));
  });
}

/** Reads with the member that fits. A value that fits none is left for `is` to refuse. */
export function readChoice(choice: Choice, source: unknown, mode: UnknownKeys): unknown {
  if (typeof source !== "object" || source === null) return source;
  const data = cached(choice, mode, source, () => {
    const read = attempt(choice.exclusive ? readOneOf : readAnyOf, source, { choice, mode });
    if (read !== source && read !== REFUSED) cached(choice, "is", read, () => true);
    return read;
  });
  if (data === REFUSED) throw REFUSED;
  return data;
}

/** The mappers check nothing, so a value that fits no member is renamed by all that it could be. */
export function renameChoice(choice: Choice, source: unknown, snake: boolean): unknown {
  if (typeof source !== "object" || source === null) return source;
  return cached(choice, `rename ${snake}`, source, () => {
    const [match] = choice.exclusive
      ? exactMatches(choice, source)
      : firstMatch(choice, source, "keep");
    if (match)
      return renameOtherKeys(
        choice,
        match.member,
        source,
        match.member.rename(source, snake),
        snake,
      );
    const possible = choice.members.filter((member) => fitsTag(member, source));
    return possible.reduce<unknown>((value, member) => member.rename(value, snake), source);
  });
}

type Reading = { choice: Choice; mode: UnknownKeys };

function readAnyOf(source: unknown, { choice, mode }: Reading): unknown {
  // Before anything is stripped, look for a member that declares every key.
  const [whole] = mode === "strip" ? firstMatch(choice, source, "reject") : [];
  const [match] = whole ? [whole] : firstMatch(choice, source, mode);
  if (match) {
    const { member, data } = match;
    const renamed = mode === "keep" ? renameOtherKeys(choice, member, source, data, false) : data;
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

function matches(members: Member[], source: unknown, mode: UnknownKeys, limit = Infinity): Match[] {
  const found: Match[] = [];
  for (const member of members) {
    const data = fitsTag(member, source) ? decode(member, source, mode) : REFUSED;
    if (data !== REFUSED && found.push({ member, data }) === limit) break;
  }
  return found;
}

export function tagOf({ tag }: Member, value: unknown): [key: string, value: unknown] | undefined {
  if (!tag || !isRecord(value)) return undefined;
  for (const key of tag[0]) if (getOwn(value, key) != null) return [key, value[key]];
  return undefined;
}

export function fitsTag(member: Member, value: unknown): boolean {
  const given = tagOf(member, value);
  return !given || member.tag?.[1].includes(given[1] as string) === true;
}

function dropsNull({ member, data }: Match, source: unknown): boolean {
  const lacks = (given: unknown, read: unknown): boolean => {
    if (given === read || typeof given !== "object") return false;
    if (given === null) return true;
    return Object.entries(given).some(([key, item]) => lacks(item, getOwn(Object(read), key)));
  };
  return lacks(attempt(member.rename, source, false), data);
}

/** Renames the keys that `first` does not declare, but that a later member that also fits does. */
function renameOtherKeys(
  choice: Choice,
  first: Member,
  source: unknown,
  result: unknown,
  snake: boolean,
): unknown {
  const declared = declaredKeys(first);
  if (choice.exclusive || !declared || !isRecord(result)) return result;
  let renamed = result;
  let undeclared = Object.keys(result).filter((key) => !declared.has(key));
  for (const member of choice.members) {
    const keys = undeclared.filter((key) => declaredKeys(member)?.has(key));
    if (keys.length === 0 || !fitsTag(member, source) || !accepts(member, source)) continue;
    undeclared = undeclared.filter((key) => !keys.includes(key));
    const tag = tagOf(member, source);
    const moved = Object.fromEntries([
      ...(tag ? [tag] : []),
      ...keys.map((key) => [key, result[key]]),
    ]);
    renamed = Object.fromEntries(Object.entries(renamed).filter(([key]) => !keys.includes(key)));
    for (const [key, value] of Object.entries(member.rename(moved, snake) as Fields))
      putKey(renamed, key, value);
  }
  return renamed;
}

const keysByMember = /* @__PURE__ */ new WeakMap<Member, Set<string> | undefined>();

/** Every spelling of the member's keys. There are none if its undeclared keys are data. */
function declaredKeys(member: Member): Set<string> | undefined {
  if (!keysByMember.has(member)) {
    const objects = (descriptor: Descriptor): Descriptor[] => {
      const own = resolve(descriptor);
      const inner = own.options ?? own.members?.map((describe) => describe());
      return inner?.flatMap(objects) ?? (own.type === "object" || !own.type ? [own] : []);
    };
    const all = objects(member.describe()).filter((each) => !each.enum);
    const holdsData = all.some(({ fields, items, patterns }) => !fields || items || patterns);
    const keys = all.flatMap(({ fields = [] }) => fields.flatMap(keysOf));
    keysByMember.set(member, holdsData ? undefined : new Set(keys));
  }
  return keysByMember.get(member);
}

let results: Map<Choice, Map<unknown, Record<string, unknown>>> | undefined;

/**
 * Keeps results until the outermost call returns. Members of a recursive choice each visit the
 * same children, which would otherwise take time exponential in the depth.
 */
export function cached<Result>(
  choice: Choice,
  job: string,
  value: unknown,
  compute: () => Result,
): Result {
  if (typeof value !== "object") return compute();
  const isOutermost = !results;
  results ??= new Map();
  try {
    const byValue = results.get(choice) ?? new Map<unknown, Record<string, unknown>>();
    const jobs = byValue.get(value) ?? {};
    results.set(choice, byValue.set(value, jobs));
    jobs[job] ??= compute();
    return jobs[job] as Result;
  } finally {
    if (isOutermost) results = undefined;
  }
}
