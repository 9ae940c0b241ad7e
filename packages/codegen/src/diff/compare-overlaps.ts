import type { Definition, Field, ObjectShape } from "../model/model.js";
import {
  acceptedKeys,
  canHold,
  fieldAt,
  holdsDefaults,
  nullMeansAbsent,
  resolve,
  spellings,
} from "../model/query.js";
import type { DiffContext } from "./context.js";
import { breaksBetween } from "./dry-run.js";
import { mayFit, takesNull } from "./may-fit.js";
import type { Member, MemberList } from "./members.js";
import { isSameShape } from "./same-shape.js";

/**
 * Finds the breaks that no member shows by itself. A value that was written as one member may also
 * fit another, which then makes a `oneOf` refuse it, or reads it first.
 */
export function compareOverlaps(at: DiffContext, old: MemberList, next: MemberList): void {
  const [backward, forward] = [findAmbiguity(at, old, next), findAmbiguity(at, next, old)];
  if (backward) at.report("union-overlap-added", `${backward}, which oneOf refuses`);
  if (forward) at.report("union-overlap-removed", `${forward}, which OLD's oneOf refuses`);
  const reordered = findOtherReader(at, old, next);
  if (reordered) at.report("union-order-changed", reordered);
}

/** Describes a value that the writer accepts, and that may fit two members of the reader. */
function findAmbiguity(
  at: DiffContext,
  writer: MemberList,
  reader: MemberList,
): string | undefined {
  if (!reader.exclusive) return undefined;
  for (const written of writer.members) {
    const own = written.match ?? written.fallback;
    if (!own) continue;
    const other = reader.index
      .candidatesFor(written.shape)
      .find(
        (member) =>
          member !== own &&
          mayFit(written.shape, member.shape) &&
          (!writer.exclusive || !isUnchangedFor(at, written, member)),
      );
    if (other) return `a value of ${written.name} may also fit ${other.name}`;
  }
  return undefined;
}

/** Describes a value that one member of OLD reads, and a different member of NEW may. */
function findOtherReader(at: DiffContext, old: MemberList, next: MemberList): string | undefined {
  for (const written of old.members) {
    const own = written.match ?? written.fallback;
    if (!own) continue;
    const [olds, news] = [triedBefore(written, old, written), triedBefore(own, next, written)];
    const isKept = (member: Member, index: number): boolean =>
      isUnchangedFor(at, written, member) && (old.exclusive || olds[index] === member.match);
    const gained = news.find((member, index) => !isKept(member, index));
    const lost = olds[news.length];
    const { name } = written;
    if (gained) return `a value of ${name} may now be read as ${gained.name}`;
    if (lost) return `a value of ${name} may no longer be read as ${lost.name}`;
  }
  return undefined;
}

/** The members that get a value before `own` does, up to the last that would read it differently. */
function triedBefore(own: Member, { index, exclusive }: MemberList, written: Member): Member[] {
  const earlier = (exclusive ? [] : index.candidatesFor(written.shape)).filter(
    ({ position, shape }) => position < own.position && mayFit(written.shape, shape),
  );
  const differences = earlier.map(({ shape }) => mayReadDifferently(written.shape, shape));
  return earlier.slice(0, differences.lastIndexOf(true) + 1);
}

/** Whether a member accepts the same values of `written` on both sides. */
function isUnchangedFor(at: DiffContext, written: Member, { shape, match }: Member): boolean {
  if (!match || match === written) return false;
  const refusingPart = (reader: Definition): Definition =>
    asEmptyList(reader, written.shape) ??
    filterFields(reader, written.shape, (field, sources) => mayRefuse(at, field, sources));
  return (
    isSameShape(shape, match.shape) || isSameShape(refusingPart(shape), refusingPart(match.shape))
  );
}

/** Whether a field may refuse what the writer's fields put under its keys. */
function mayRefuse(at: DiffContext, field: Field, [source, other]: Field[]): boolean {
  if (!source || other) return Boolean(other) || field.presence === "required";
  const isAlwaysFound =
    source.presence === "required" &&
    spellings(source).every((k) => acceptedKeys(field).includes(k));
  return (
    (field.presence === "required" && !isAlwaysFound) ||
    (nullMeansAbsent(source) && !takesNull(field)) ||
    breaksBetween(at, source.shape, field.shape).includes("backward")
  );
}

/**
 * The reader with only the fields that `keep` accepts, given the writer's fields that share a key
 * with each. A reader that also looks at unknown keys keeps every field that is written.
 */
function filterFields(
  reader: Definition,
  written: Definition,
  keep: (field: Field, sources: Field[]) => boolean,
): Definition {
  const [object, writer] = [resolve(reader), resolve(written)];
  if (object.kind !== "object" || writer.kind !== "object" || hasExtraKeys(writer)) return reader;
  const isPlain =
    !object.closed && !object.checks && object.removed.length === 0 && !hasExtraKeys(object);
  const fields = object.fields.filter((field) => {
    const sources = new Set(acceptedKeys(field).flatMap((key) => fieldAt(writer, key) ?? []));
    return (sources.size > 0 && !isPlain) || keep(field, [...sources]);
  });
  return { ...object, fields };
}

/** Where no written item fits the reader's items, only the empty list fits both. */
function asEmptyList(reader: Definition, written: Definition): Definition | undefined {
  const [list, writer] = [resolve(reader), resolve(written)];
  if (list.kind !== "array" || writer.kind !== "array") return undefined;
  return mayFit(writer.items, list.items) ? undefined : { ...list, items: { kind: "never" } };
}

function hasExtraKeys({ rest, patterns }: ObjectShape): boolean {
  return rest !== undefined || patterns.length > 0;
}

function mayReadDifferently(written: Definition, reader: Definition): boolean {
  if (asEmptyList(reader, written)) return false;
  return (
    altersValues(written) ||
    holdsDefaults(reader) ||
    altersValues(filterFields(reader, written, (_field, sources) => sources.length > 0))
  );
}

/** Whether parsing can rename a key, fill a default or drop a null. */
const altersValues = canHold(
  (shape) =>
    shape.kind === "object" &&
    shape.fields.some((field) => field.presence !== "required" || acceptedKeys(field).length > 1),
);
