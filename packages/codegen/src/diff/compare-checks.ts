import { isJsonObject } from "../model/json.js";
import type { Check, Definition, Json, JsonObject, Spelling } from "../model/model.js";
import { checkRef } from "../model/query.js";
import { renderCheck } from "../model/render-check.js";
import { mapSubschemas } from "../model/subschemas.js";
import { compareCounts } from "./compare-bounds.js";
import type { DiffContext } from "./context.js";
import { quote } from "./describe.js";
import { type Fingerprint, fingerprintOfCheck, isSameShape } from "./same-shape.js";

/** A check, or one of the independent conditions that it lists. */
interface Clause extends Fingerprint {
  schema: JsonObject;
  /** Set for a whole check, which another with the same keyword is taken to be an edit of. */
  keyword: string | undefined;
}

const COUNTS = ["minProperties", "maxProperties"];

const ON_EVERY_KEY = [
  ...["maxProperties", "propertyNames", "patternProperties"],
  ...["additionalProperties", "unevaluatedProperties", "enum", "const"],
];

/** Compares the checks on two shapes. An edited check is assumed to break both ways. */
export function compareChecks(
  at: DiffContext,
  old: Definition,
  next: Definition,
  [oldChecks, newChecks] = [old.checks ?? [], next.checks ?? []],
): void {
  compareCounts(at, countsOf(oldChecks), countsOf(newChecks), "minProperties", "maxProperties");
  // Both get NEW's keys, so that a check that follows a rename is the same check.
  const [olds, news] = [clausesOf(oldChecks, next), clausesOf(newChecks, next)];
  const added = new Set(missingFrom(olds, news));
  for (const clause of missingFrom(news, olds)) {
    const edited = clause.keyword && [...added].find(({ keyword }) => keyword === clause.keyword);
    if (edited) {
      added.delete(edited);
      const what = edited.text === clause.text ? "a type that it refers to" : "its schema";
      at.report("check-changed", `the ${quote(clause.keyword ?? "")} check differs in ${what}`);
    } else {
      at.report("check-removed", `need no longer pass the check ${quote(clause.schema)}`);
    }
  }
  for (const { schema } of added)
    at.report("check-added", `must now pass the check ${quote(schema)}`);

  if (old.kind === next.kind && oldChecks.some((check) => namesRenamedKey(check, old, next))) {
    at.report("checked-key-renamed", "OLD's checks look for a key under its old name");
  }
}

/** Whether a check on an object looks at all its keys, or names one that `isWanted` accepts. */
export function checksKey(checks: Check[], isWanted: (key: string) => boolean): boolean {
  const schemas = checks.map(({ schema }) => schema);
  for (const schema of schemas) {
    mapSubschemas(schema, (inner, target) => (target === "self" ? schemas.push(inner) : inner));
  }
  return schemas.some(
    (schema) =>
      ON_EVERY_KEY.some((keyword) => keyword in schema) || namedKeys(schema).some(isWanted),
  );
}

function namedKeys(schema: JsonObject): string[] {
  const { required = [], properties, dependentSchemas, dependentRequired } = schema;
  const keys = [properties, dependentSchemas].map((byKey) => Object.keys(byKey ?? {}));
  return [required, keys, Object.entries(dependentRequired ?? {})].flat(3) as string[];
}

function countsOf(checks: Check[]): { minProperties?: number; maxProperties?: number } {
  const counts = COUNTS.flatMap((keyword) => {
    const limits = checks
      .filter(isCount)
      .flatMap(({ schema }) => (schema[keyword] as number) ?? []);
    const tightest = keyword === "minProperties" ? Math.max : Math.min;
    return limits.length > 0 ? [[keyword, tightest(...limits)]] : [];
  });
  return Object.fromEntries(counts);
}

function isCount({ schema }: Check): boolean {
  return Object.keys(schema).every((keyword) => COUNTS.includes(keyword));
}

function clausesOf(checks: Check[], subject: Definition): Clause[] {
  return checks
    .filter((check) => !isCount(check))
    .flatMap((check) => {
      const whole = render(check, subject, check.spelling);
      const conditions = listedConditions(whole);
      const keyword = conditions ? undefined : Object.keys(whole)[0];
      return (conditions ?? [whole]).map((schema) => ({
        ...fingerprintOfCheck({ ...check, schema }),
        schema,
        keyword,
      }));
    });
}

/** Splits the checks that are lists, so that adding an entry breaks only one way. */
function listedConditions(schema: JsonObject): JsonObject[] | undefined {
  if (Object.keys(schema).length !== 1) return undefined;
  const { dependentRequired, not } = schema;
  if (isJsonObject(dependentRequired)) {
    return Object.entries(dependentRequired).flatMap(([key, others]) =>
      (others as Json[]).map((other) => ({ dependentRequired: { [key]: [other] } })),
    );
  }
  const refused = isJsonObject(not) && Object.keys(not).length === 1 ? not.enum : undefined;
  return Array.isArray(refused) ? refused.map((value) => ({ not: { const: value } })) : undefined;
}

function missingFrom(others: Clause[], clauses: Clause[]): Clause[] {
  const byText = new Map<string, Clause[]>();
  for (const other of others) byText.set(other.text, [...(byText.get(other.text) ?? []), other]);
  const haveSameParts = (one: Clause, other: Clause): boolean =>
    one.parts.every((part, index) => isSameShape(part, other.parts[index] as Definition));
  return clauses.filter((one) => !byText.get(one.text)?.some((other) => haveSameParts(one, other)));
}

function namesRenamedKey(check: Check, old: Definition, next: Definition): boolean {
  const textFor = (subject: Definition): string =>
    JSON.stringify([render(check, subject, "camel"), render(check, subject, "snake")]);
  return textFor(old) !== textFor(next);
}

/** Renames the check's keys and changes nothing else. */
function render(check: Check, subject: Definition, spelling: Spelling): JsonObject {
  return renderCheck({ ...check, spelling }, subject, {
    spelling,
    ref: (type) => ({ $ref: checkRef(type) }),
  });
}
