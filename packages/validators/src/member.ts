import type { Codec } from "./codec.js";
import { type Descriptor, keysOf } from "./descriptor.js";
import { type Fields, getOwn, isRecord } from "./json.js";
import { putKey } from "./read.js";

/** One of the alternatives of a `Choice`. */
export interface Member extends Codec {
  /** The spellings of a key that this member fixes, and its values. It saves trying the member. */
  tag?: [keys: string[], values: (string | number | boolean)[]];
}

/** The value's entry under the member's tag key, if it has one. */
export function tagOf({ tag }: Member, value: unknown): [key: string, value: unknown] | undefined {
  if (!tag || !isRecord(value)) return undefined;
  for (const key of tag[0]) if (getOwn(value, key) != null) return [key, value[key]];
  return undefined;
}

export function fitsTag(member: Member, value: unknown): boolean {
  const given = tagOf(member, value);
  return !given || member.tag?.[1].includes(given[1] as string) === true;
}

/**
 * Whether `later` declares all of these keys that `earlier` does, and more. A map knows more only
 * than an object that declares none of them.
 */
export function knowsMore(later: Member, earlier: Member, keys: string[]): boolean {
  const known = declaredKeys(earlier);
  if (!known || keys.every((key) => known.has(key))) return false;
  const more = declaredKeys(later);
  if (!more) return !keys.some((key) => known.has(key));
  return (
    keys.every((key) => more.has(key) || !known.has(key)) &&
    keys.some((key) => more.has(key) && !known.has(key))
  );
}

/** Renames the keys that `first` left alone, each by the first other member that declares it. */
export function renameOtherKeys(
  result: unknown,
  first: Member,
  members: Member[],
  applies: (member: Member) => boolean,
  snake: boolean,
): unknown {
  const declared = declaredKeys(first);
  if (!declared || !isRecord(result)) return result;
  let renamed = result;
  let undeclared = Object.keys(result).filter((key) => !declared.has(key));
  for (const member of members) {
    const keys = undeclared.filter((key) => declaredKeys(member)?.has(key));
    if (keys.length === 0 || !applies(member)) continue;
    undeclared = undeclared.filter((key) => !keys.includes(key));
    // A union needs its tag to know the keys.
    const tag = tagOf(member, result);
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
export function declaredKeys(member: Member): Set<string> | undefined {
  if (!keysByMember.has(member)) {
    const objects = objectsIn(member);
    const holdsData = objects.some(({ fields, items, patterns }) => !fields || items || patterns);
    const keys = objects.flatMap(({ fields = [] }) => fields.flatMap(keysOf));
    keysByMember.set(member, holdsData ? undefined : new Set(keys));
  }
  return keysByMember.get(member);
}

/** The alternatives that an object could be read as. */
function objectsIn(member: Member): Descriptor[] {
  const reached = new Set<Descriptor | (() => Descriptor)>([member.describe]);
  const objects: Descriptor[] = [];
  for (const each of reached) {
    const own = typeof each === "function" ? each() : each;
    const inner = own.ref ? [own.ref] : (own.options ?? own.members);
    for (const next of inner ?? []) reached.add(next);
    if (!inner && !own.enum && (own.type ?? "object") === "object") objects.push(own);
  }
  return objects;
}
