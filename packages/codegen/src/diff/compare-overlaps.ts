import type { Definition, Field } from "../model/model.js";
import { acceptedKeys, canHold, fieldAt, holdsDefaults, resolve } from "../model/query.js";
import type { DiffContext } from "./context.js";
import { mayFit } from "./may-fit.js";
import { type Member, type MemberList, memberName } from "./members.js";
import { isSameShape } from "./same-shape.js";

/**
 * Finds the breaks that no member shows by itself. A value that was written as one member may also
 * fit another, which then makes a `oneOf` refuse it, or reads it first.
 */
export function compareOverlaps(at: DiffContext, old: MemberList, next: MemberList): void {
  const [backward, forward] = [findAmbiguity(old, next), findAmbiguity(next, old)];
  if (backward) at.report("union-overlap-added", `${backward}, which oneOf refuses`);
  if (forward) at.report("union-overlap-removed", `${forward}, which OLD's oneOf refuses`);
  const reordered = findOtherReader(old, next);
  if (reordered) at.report("union-order-changed", reordered);
}

/** Describes a value that the writer accepts, and that may fit two members of the reader. */
function findAmbiguity(writer: MemberList, reader: MemberList): string | undefined {
  if (!reader.exclusive) return undefined;
  for (const written of writer.members) {
    const own = written.match ?? written.fallback;
    const others = own ? reader.members.filter((member) => member !== own) : [];
    const other = fitting(written, others).find(
      (member) => !writer.exclusive || !isUnchangedFor(written, member),
    );
    if (other) return `a value of ${memberName(written)} may also fit ${memberName(other)}`;
  }
  return undefined;
}

/** Describes a value that one member of OLD reads, and a different member of NEW may. */
function findOtherReader(old: MemberList, next: MemberList): string | undefined {
  for (const written of old.members) {
    const own = written.match ?? written.fallback;
    if (!own) continue;
    const [olds, news] = [triedBefore(written, old, written), triedBefore(own, next, written)];
    const isKept = (member: Member, index: number): boolean =>
      isUnchangedFor(written, member) && (old.exclusive || olds[index] === member.match);
    const gained = news.find((member, index) => !isKept(member, index));
    const lost = olds[news.length];
    const name = memberName(written);
    if (gained) return `a value of ${name} may now be read as ${memberName(gained)}`;
    if (lost) return `a value of ${name} may no longer be read as ${memberName(lost)}`;
  }
  return undefined;
}

/** The members that get a value before `own` does, up to the last that would read it differently. */
function triedBefore(own: Member, { members, exclusive }: MemberList, written: Member): Member[] {
  const earlier = fitting(written, exclusive ? [] : members.slice(0, members.indexOf(own)));
  const differences = earlier.map(({ shape }) => mayReadDifferently(written.shape, shape));
  return earlier.slice(0, differences.lastIndexOf(true) + 1);
}

function fitting(written: Member, members: Member[]): Member[] {
  return members.filter(({ shape }) => mayFit(written.shape, shape));
}

/** Whether a member accepts the same values of `written` on both sides. */
function isUnchangedFor(written: Member, { shape, match }: Member): boolean {
  if (!match || match === written) return false;
  return isSameShape(relevantPart(shape, written.shape), relevantPart(match.shape, written.shape));
}

/** The reader without the optional fields that no value of `written` has. */
function relevantPart(reader: Definition, written: Definition): Definition {
  const [object, writer] = [resolve(reader), resolve(written)];
  if (object.kind !== "object" || writer.kind !== "object") return reader;
  if (writer.rest || writer.patterns.length > 0) return reader;
  const isRelevant = (field: Field): boolean =>
    field.presence === "required" || acceptedKeys(field).some((key) => fieldAt(writer, key));
  return { ...object, fields: object.fields.filter(isRelevant) };
}

function mayReadDifferently(written: Definition, reader: Definition): boolean {
  const [list, other] = [resolve(written), resolve(reader)];
  // Where the items differ, only the empty list fits both.
  if (list.kind === "array" && other.kind === "array" && !mayFit(list.items, other.items))
    return false;
  return (
    altersValues(written) || holdsDefaults(reader) || altersValues(relevantPart(reader, written))
  );
}

/** Whether parsing can rename a key, fill a default or drop a null. */
const altersValues = canHold(
  (shape) =>
    shape.kind === "object" &&
    shape.fields.some((field) => field.presence !== "required" || acceptedKeys(field).length > 1),
);
