import type { Check, Definition } from "../model/model.js";
import { fieldAt, holdsFields, resolve } from "../model/query.js";
import { alternatives } from "../model/subschemas.js";
import { checksKey, compareChecks } from "./compare-checks.js";
import { compareOverlaps } from "./compare-overlaps.js";
import { compareShapes } from "./compare-shapes.js";
import type { DiffContext } from "./context.js";
import { breaksBetween } from "./dry-run.js";
import { mayFit } from "./may-fit.js";
import { type Member, type MemberList, matchMembers } from "./members.js";
import { isSameShape } from "./same-shape.js";

/**
 * Compares two shapes of one JSON type, where at least one is a union whose members are tried in
 * order: an untagged or open union, or one whose tag is optional.
 */
export function compareMembers(at: DiffContext, before: Definition, after: Definition): void {
  const [old, next] = matchMembers(at.matcher, before, after);
  for (const member of old.members) {
    const { shape, match } = member;
    if (!match) reportRemoved(at, member, next);
    else compareShapes(at.inside(stepTo(match, next)), shape, match.shape);
  }
  for (const member of next.members) if (!member.match) reportAdded(at, member, old);
  if (isSameShape(before, after)) return;
  compareOverlaps(at, old, next);
  const checks: [Check[], Check[]] = [checksOf(before, old), checksOf(after, next)];
  compareChecks(at, resolve(before), resolve(after), checks);
  // A check sees a field as parsed, and an unknown key as written.
  const isNewOrGone = (key: string): boolean => declares(before, key) !== declares(after, key);
  if ([before, after].some(holdsFields) && checksKey(checks.flat(), isNewOrGone)) {
    at.report("check-changed", "a check looks at keys that the two versions read differently");
  }
}

function reportRemoved(at: DiffContext, member: Member, next: MemberList): void {
  member.fallback = next.index
    .candidatesFor(member.shape)
    .find(
      ({ shape }) =>
        mayFit(member.shape, shape) && !breaksBetween(at, member.shape, shape).includes("backward"),
    );
  const detail = `the member ${member.name} is removed`;
  if (!member.fallback) at.report("union-member-removed", detail);
  else at.report("known-member-removed", `${detail}, and ${member.fallback.name} takes its values`);
}

function reportAdded(at: DiffContext, member: Member, old: MemberList): void {
  member.fallback = old.index
    .candidatesFor(member.shape)
    .find(
      ({ shape }) =>
        mayFit(member.shape, shape) && !breaksBetween(at, shape, member.shape).includes("forward"),
    );
  const wasUnion = old.members.length > 1;
  const detail = `the member ${member.name} is added`;
  if (!member.fallback) {
    at.report(wasUnion ? "union-member-added" : "type-widened", detail);
    return;
  }
  const explained = `${detail}, which OLD reads as ${member.fallback.name}`;
  const isMisread =
    at.subject.directions.includes("reply") && fillsOtherKeys(member.fallback.shape, member.shape);
  if (isMisread) at.report("union-member-added", explained);
  else at.report("known-member-added", explained, { source: !wasUnion });
}

/** Whether the reader has a default for a key that the written object does not have. */
function fillsOtherKeys(reader: Definition, written: Definition): boolean {
  const fields = alternatives([reader]).flatMap((shape) =>
    shape.kind === "object" ? shape.fields : [],
  );
  return fields.some(({ presence, name }) => presence === "defaulted" && !declares(written, name));
}

function declares(union: Definition, key: string): boolean {
  return alternatives([union]).some((shape) => shape.kind === "object" && fieldAt(shape, key));
}

function stepTo(member: Member, { members }: MemberList): string {
  return members.length > 1 ? `(${member.name})` : "";
}

/** The checks on the union itself. A shape that is its own only member is compared with its checks. */
function checksOf(definition: Definition, { members }: MemberList): Check[] {
  return members[0]?.shape === definition ? [] : (resolve(definition).checks ?? []);
}
