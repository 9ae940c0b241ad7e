import type { Field, NamedType, ObjectShape, Spelling } from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import {
  acceptedKeys,
  isRecursive,
  jsonTypes,
  keyIn,
  nullMeansAbsent,
  resolve,
  spellings,
} from "../../model/query.js";
import { nilable } from "./go-type.js";
import { assignNames } from "./names.js";
import type { PackageTypes } from "./package-types.js";
import { comment, structTag, tagList } from "./syntax.js";

const RESERVED = ["Extra", "MarshalJSON", "UnmarshalJSON"];

export interface ObjectContext {
  types: PackageTypes;
  /** The spelling that the package writes. */
  spelling: Spelling;
  /** Whether a union tries this object, and so needs its fixed values in the struct tags. */
  isTried: boolean;
}

/** The lines inside an object's struct. */
export function objectFields(name: string, shape: ObjectShape, context: ObjectContext): string[] {
  const requests = shape.fields.map((field) => ({ text: field.name, owner: name, field }));
  const names = assignNames(
    requests.toSorted((a, b) => (a.text < b.text ? -1 : 1)),
    new Set(RESERVED),
  );
  const fields = requests.flatMap((request) => {
    const { field } = request;
    const type = context.types.of(field.shape, name + pascalCase(field.name));
    const isByValue = field.presence === "required" && !requires(field, shape);
    const code = isByValue ? type.code : nilable(type);
    const line = `${names.get(request)} ${code} ${fieldTag(field, context)}`;
    return [...comment(field.description), line, ""];
  });
  const isClosed = context.isTried && shape.closed && shape.patterns.length === 0;
  const extraTag = structTag({
    json: "-",
    closed: isClosed ? "true" : undefined,
    removed: tagList(
      shape.removed.flatMap((key) => spellings(key).flatMap((each) => [each, key.advice])),
    ),
  });
  return [
    ...fields,
    "// Keys that no field holds. They are written back as they came.",
    `Extra map[string]json.RawMessage ${extraTag}`,
  ];
}

/** What `keyOf` in the runtime reads. */
function fieldTag(field: Field, { spelling, isTried }: ObjectContext): string {
  const written = keyIn(spelling, field);
  const shape = resolve(field.shape);
  const isNullable = jsonTypes(shape).includes("null") && !nullMeansAbsent(field);
  return structTag({
    json: field.presence === "required" ? written : `${written},omitzero`,
    also: tagList(acceptedKeys(field).filter((key) => key !== written)),
    nullable: isNullable || field.refusesNull ? String(isNullable) : undefined,
    values: isTried && shape.kind === "enum" ? tagList(shape.values.map(String)) : undefined,
  });
}

/** Whether required keys lead from a field to an object. A struct cannot hold itself by value. */
function requires(field: Field, object: ObjectShape): boolean {
  const recursiveTarget = ({ shape, presence }: Field): NamedType[] =>
    presence === "required" && shape.kind === "ref" && isRecursive(shape.target)
      ? [shape.target]
      : [];
  const reached = new Set(recursiveTarget(field));
  for (const type of reached) {
    const shape = resolve(type.definition);
    if (shape === object) return true;
    if (shape.kind !== "object") continue;
    for (const next of shape.fields.flatMap(recursiveTarget)) reached.add(next);
  }
  return false;
}
