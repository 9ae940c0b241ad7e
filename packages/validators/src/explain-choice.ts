import { type Choice, exactMatches, firstMatch } from "./choice.js";
import { brokenBound, type Descriptor, type Position, sharesType } from "./descriptor.js";
import { findIssuesAs, mismatch } from "./explain.js";
import { createIssue, type Issue } from "./issue.js";
import { isRecord } from "./json.js";
import { declaredKeys, fitsTag, type Member, tagOf } from "./member.js";
import { inside } from "./wording.js";

/** Members are compared on this many levels, which keeps the time linear for recursive types. */
const COMPARED_LEVELS = 3;
const COUNTED_ISSUES = 20;

export const AMBIGUOUS =
  "fits more than one member of a oneOf; if the members are meant to overlap, generate with --loose-one-of";

export function describeChoice(choice: Choice): Descriptor {
  const options = choice.members.map((member) => ({ ref: member.describe }));
  const { exclusive } = choice;
  return {
    options,
    exclusive,
    explain: (value, at) => choiceIssues(choice, { options }, value, at),
  };
}

/** One fault gives one issue, so only the member that came closest is reported. */
function* choiceIssues(
  choice: Choice,
  whole: Descriptor,
  value: unknown,
  at: Position,
): Generator<Issue> {
  const [match, second] = choice.exclusive
    ? exactMatches(choice, value)
    : firstMatch(choice, value, at.unknownKeys);
  if (second) {
    return yield createIssue("invalid_value", at.path, AMBIGUOUS);
  }
  if (match) {
    // It may still have keys that are being rejected.
    if (choice.exclusive && at.unknownKeys === "reject")
      yield* findIssuesAs(match.member, value, at);
    return;
  }

  const alike = choice.members.filter((member) => sharesType(member.describe(), value));
  if (!alike[0]) return yield mismatch("invalid_type", whole, value, at);
  const possible = alike.filter((member) => fitsTag(member, value));
  const [key, given] = tagOf(alike[0], value) ?? [];
  if (
    possible.length === 0 &&
    key !== undefined &&
    alike.every(({ tag }) => tag?.[0].includes(key))
  ) {
    const values = [...new Set(alike.flatMap(({ tag }) => tag?.[1] ?? []))];
    return yield mismatch("invalid_value", { enum: values }, given, inside(at, key));
  }
  yield* findIssuesAs(closest(possible.length > 0 ? possible : alike, value, at), value, at);
}

/**
 * Prefers a member whose issue names a way out. Then the value's own tag, most of its keys, the
 * fewest faults and the deepest fault.
 */
function closest(members: Member[], value: unknown, at: Position): Member {
  if (members.length === 1) return members[0] as Member;
  const advised = members.find((each) =>
    brokenBound(each.describe(), value)?.advice?.(value as never),
  );
  if (advised) return advised;
  const maxDepth = at.maxDepth ?? at.path.length + COMPARED_LEVELS;
  const ranked = members.map((member) => {
    let [faults, depth] = [0, 0];
    for (const { path } of findIssuesAs(member, value, { ...at, maxDepth })) {
      depth = Math.max(depth, path.length);
      if (++faults === COUNTED_ISSUES) break;
    }
    const known = Object.keys(isRecord(value) ? value : {}).filter((key) =>
      declaredKeys(member)?.has(key),
    ).length;
    return {
      member,
      tagged: Number(!!tagOf(member, value) && fitsTag(member, value)),
      known,
      faults,
      depth,
    };
  });
  ranked.sort(
    (a, b) => b.tagged - a.tagged || b.known - a.known || a.faults - b.faults || b.depth - a.depth,
  );
  return ranked[0]?.member as Member;
}
