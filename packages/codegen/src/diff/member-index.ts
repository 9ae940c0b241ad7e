import type { Definition, Field, Scalar } from "../model/model.js";
import { acceptedKeys, resolve } from "../model/query.js";
import { listsValues, valuesOf } from "./compare-scalars.js";
import type { Member } from "./members.js";

/** Something that a value must have: any one of these texts, each a key or a key with its value. */
type Demand = string[];

/**
 * Finds the members that a value may fit, without trying each. A member is filed under the rarest
 * thing that it demands, such as its tag or a required key.
 */
export class MemberIndex {
  private readonly filed = new Map<string, Member[]>();
  private readonly unfiled: Member[] = [];

  constructor(private readonly members: Member[]) {
    const demands = members.map(({ shape }) => demandsOf(shape));
    const counts = new Map<string, number>();
    for (const text of demands.flat(2)) counts.set(text, (counts.get(text) ?? 0) + 1);
    const countOf = ([text = ""]: Demand): number => counts.get(text) ?? 0;
    for (const [position, member] of members.entries()) {
      const [rarest] = demands[position]?.sort((a, b) => countOf(a) - countOf(b)) ?? [];
      if (!rarest) this.unfiled.push(member);
      for (const text of rarest ?? []) {
        if (!this.filed.has(text)) this.filed.set(text, []);
        this.filed.get(text)?.push(member);
      }
    }
  }

  /** In their order. Every member that `mayFit` accepts is among them. */
  candidatesFor(written: Definition): Member[] {
    const offers = offersOf(written);
    if (!offers) return this.members;
    const found = new Set([
      ...this.unfiled,
      ...offers.flatMap((text) => this.filed.get(text) ?? []),
    ]);
    return [...found].sort((a, b) => a.position - b.position);
  }
}

const withKey = (key: string): string => JSON.stringify([key]);
const withValue = (key: string, value: Scalar): string => JSON.stringify([key, value]);
/** For a writer whose values under this key are not listed, and so may be any. */
const withAnyValue = (key: string): string => JSON.stringify([key, null]);

function demandsOf(reader: Definition): Demand[] {
  const shape = resolve(reader);
  const required = shape.kind === "object" ? shape.fields.filter(isRequired) : [];
  const demand = (field: Field): Demand =>
    isListed(field)
      ? acceptedKeys(field).flatMap((key) => [
          ...valuesOf(field.shape).map((value) => withValue(key, value)),
          withAnyValue(key),
        ])
      : acceptedKeys(field).map(withKey);
  // Of two that are equally rare a tag comes first, since it is the less likely to be edited.
  return required.sort((a, b) => Number(isListed(b)) - Number(isListed(a))).map(demand);
}

/** Nothing for a writer whose keys are not all declared. */
function offersOf(writer: Definition): string[] | undefined {
  const shape = resolve(writer);
  if (shape.kind !== "object" || shape.rest || shape.patterns.length > 0) return undefined;
  return shape.fields.flatMap((field) =>
    acceptedKeys(field).flatMap((key) => [
      withKey(key),
      ...(isListed(field)
        ? valuesOf(field.shape).map((value) => withValue(key, value))
        : [withAnyValue(key)]),
    ]),
  );
}

function isRequired({ presence }: Field): boolean {
  return presence === "required";
}

function isListed({ shape }: Field): boolean {
  return listsValues(resolve(shape));
}
