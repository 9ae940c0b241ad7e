import { describeValue } from "./describe.js";
import { type Descriptor, keysOf, type Position } from "./descriptor.js";
import { findIssues, inside } from "./explain.js";
import { createIssue, type Issue } from "./issue.js";
import { nearest } from "./nearest.js";

/** The issues under an object's undeclared keys. `spelled` has the declared ones, to suggest. */
export function* undeclaredKeyIssues(
  object: Descriptor,
  given: Map<string, unknown>,
  at: Position,
  spelled: string[],
): Generator<Issue> {
  const declared = new Set(object.fields?.flatMap(keysOf));
  const refuses = at.unknownKeys === "reject" || (object.closed && at.unknownKeys === "keep");
  for (const [key, item] of given) {
    if (declared.has(key)) continue;
    const matching = object.patterns?.filter(([pattern]) => pattern.test(key)) ?? [];
    // Only the first pattern's reader ran, so a conflict under another has not been ruled out.
    const inner = { ...inside(at, key), hasConflict: at.hasConflict || matching.length > 1 };
    for (const [, values] of matching) yield* findIssues(values, item, inner);
    if (matching.length > 0) continue;
    if (object.items) yield* findIssues(object.items, item, inner);
    else if (refuses) {
      const likely = nearest(key, spelled);
      const advice = likely === undefined ? "remove it" : `did you mean ${describeValue(likely)}?`;
      yield createIssue("unknown_key", [...at.path, key], `unknown key; ${advice}`);
    }
  }
}
