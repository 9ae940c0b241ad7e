import { type Schema, ucs2length } from "@cfworker/json-schema";
import type { Issue, IssueCode, Path } from "@turnwire/validators";
import {
  createIssue,
  describeType,
  describeValue,
  isRecord,
  MAX_ISSUES,
  typeOf,
} from "@turnwire/validators/internal";
import type { Checker, Verdict } from "./checker.js";
import { isSecret } from "./secrets.js";
import { type Subschema, schemasForItems, schemasForKey } from "./subschemas.js";
import { closest, couldBeMeant, findTag, flattenUnion, resolve, tagValues } from "./unions.js";
import { choices, count, describeSchema, KEYWORDS } from "./wording.js";

/**
 * One issue per fault in `value`. The library would report a fault once for each enclosing schema
 * and each union member, so this follows the checker's verdicts down to the fault itself.
 */
export function explain(
  checker: Checker,
  value: unknown,
  schema: Subschema = checker.root,
): Issue[] {
  const explainer = new Explainer(checker);
  explainer.visit(value, schema, []);
  const issues = [...explainer.issues.values()];
  if (issues.length <= MAX_ISSUES) return issues;
  const detail = `there are more faults than the limit of ${MAX_ISSUES} issues`;
  return [...issues.slice(0, MAX_ISSUES - 1), createIssue("limit_exceeded", [], detail)];
}

class Explainer {
  /** By path: a value that breaks several rules is still one fault. */
  readonly issues = new Map<string, Issue>();
  readonly #checker: Checker;
  /** The paths at which each schema was explained. A diamond would double the work at each level. */
  readonly #explained = new Map<Schema, Set<string>>();
  #reports = 0;

  constructor(checker: Checker) {
    this.#checker = checker;
  }

  visit(value: unknown, schema: Subschema | undefined, path: Path): void {
    if (schema === undefined || schema === true || this.issues.size > MAX_ISSUES) return;
    if (schema === false) {
      this.#expect("invalid_value", path, "nothing here", value);
      return;
    }
    if (this.#checker.fits(value, schema) || this.#isRepeat(schema, path)) return;
    const verdict = this.#checker.check(value, schema);
    const before = this.#reports;
    const failed = new Set(verdict.failed);

    const wording = Object.entries(KEYWORDS).find(([keyword]) => failed.has(keyword));
    if (wording) {
      const [keyword, [code, expected]] = wording;
      this.#expect(code, path, expected(schema), value, measure(keyword, value));
      if (keyword === "type" || keyword === "const" || keyword === "enum") return;
    }
    this.#visitCombined(value, schema, path, failed);
    if (Array.isArray(value)) this.#visitItems(value, schema, path);
    else if (isRecord(value)) this.#visitKeys(value, schema, path);

    if (failed.has("unevaluated")) this.#visitUnevaluated(value, schema, path, verdict);
    if (this.#reports === before) {
      this.#expect("invalid_value", path, "what the schema says", value);
    }
  }

  #isRepeat(schema: Schema, path: Path): boolean {
    const key = JSON.stringify(path);
    const paths = this.#explained.get(schema) ?? new Set<string>();
    const isRepeat = paths.has(key);
    if (isRepeat) this.#reports++;
    this.#explained.set(schema, paths.add(key));
    return isRepeat;
  }

  #visitCombined(value: unknown, schema: Schema, path: Path, failed: Set<string>): void {
    if (failed.has("$ref")) this.visit(value, this.#checker.target(schema), path);
    if (failed.has("allOf")) for (const part of schema.allOf ?? []) this.visit(value, part, path);
    if (failed.has("anyOf")) this.#visitUnion(value, schema.anyOf ?? [], path);
    if (failed.has("oneOf")) this.#visitUnion(value, schema.oneOf ?? [], path);
    if (failed.has("if")) {
      this.visit(
        value,
        this.#checker.fits(value, schema.if ?? true) ? schema.then : schema.else,
        path,
      );
    }
  }

  /** Explains only the member that the model seems to have meant. */
  #visitUnion(value: unknown, union: Subschema[], path: Path): void {
    const checker = this.#checker;
    const all = flattenUnion(checker, union);
    if (all.some((member) => this.#checker.fits(value, member))) {
      this.#expect("invalid_value", path, "exactly one of the allowed forms", value, "several");
      return;
    }
    let members = all.filter((member) => couldBeMeant(checker, value, member));
    if (members.length === 0) {
      const schemas = all.map((member) => resolve(checker, member));
      const rightType = schemas.some(({ type }) => this.#checker.fits(value, { type }));
      const expected = describeSchema(...schemas) ?? "nothing here";
      this.#expect(rightType ? "invalid_value" : "invalid_type", path, expected, value);
      return;
    }
    const tag = findTag(checker, members);
    if (tag !== undefined && isRecord(value)) {
      const tags = members.flatMap((member) => tagValues(checker, member, tag) ?? []);
      members = members.filter((member) => tagValues(checker, member, tag)?.includes(value[tag]));
      if (members.length === 0) {
        if (Object.hasOwn(value, tag)) this.visit(value[tag], { enum: tags }, [...path, tag]);
        else this.#require(value, [tag], { properties: { [tag]: { enum: tags } } }, path);
        return;
      }
    }
    this.visit(value, closest(checker, value, members), path);
  }

  #visitItems(items: unknown[], schema: Schema, path: Path): void {
    const [tuple, others] = schemasForItems(schema);
    for (const [index, item] of items.entries()) {
      if (index === tuple.length && others === false) {
        const expected = `at most ${count(index, "item")}`;
        this.#expect("out_of_range", path, expected, items, String(items.length));
        return;
      }
      this.visit(item, tuple[index] ?? others, [...path, index]);
    }
  }

  #visitKeys(object: Record<string, unknown>, schema: Schema, path: Path): void {
    const { propertyNames = true } = schema;
    this.#require(object, schema.required ?? [], schema, path);
    for (const [key, value] of Object.entries(object)) {
      if (this.issues.size > MAX_ISSUES) return;
      const subschemas = schemasForKey(schema, key);
      if (subschemas.includes(false)) this.#refuseKey(key, schema, path);
      else if (!this.#checker.fits(key, propertyNames)) this.#refuseName(key, propertyNames, path);
      else for (const subschema of subschemas) this.visit(value, subschema, [...path, key]);
    }
    for (const rules of [schema.dependentRequired, schema.dependentSchemas, schema.dependencies]) {
      for (const [key, rule] of Object.entries<Subschema | string[]>(rules ?? {})) {
        if (!Object.hasOwn(object, key)) continue;
        if (Array.isArray(rule)) this.#require(object, rule, schema, path);
        else this.visit(object, rule, path);
      }
    }
  }

  #visitUnevaluated(value: unknown, schema: Schema, path: Path, { evaluated }: Verdict): void {
    for (const [key, item] of Object.entries(Object(value))) {
      if (evaluated[key]) continue;
      if (Array.isArray(value)) this.visit(item, schema.unevaluatedItems, [...path, Number(key)]);
      else if (schema.unevaluatedProperties === false) this.#refuseKey(key, {}, path);
      else this.visit(item, schema.unevaluatedProperties, [...path, key]);
    }
  }

  #require(object: object, keys: string[], { properties }: Schema, path: Path): void {
    for (const key of keys) {
      if (Object.hasOwn(object, key)) continue;
      const expected = describeSchema(resolve(this.#checker, properties?.[key]));
      const detail = expected ? `missing; expected ${expected}` : "missing";
      this.#report(
        createIssue("missing_key", [...path, key], detail, expected ? { expected } : {}),
      );
    }
  }

  #refuseKey(key: string, { properties = {} }: Schema, path: Path): void {
    const known = Object.keys(properties).filter((name) => properties[name] !== false);
    const detail = known.length > 0 ? `unknown key; expected ${choices(known)}` : "unknown key";
    this.#report(createIssue("unknown_key", [...path, key], detail));
  }

  #refuseName(key: string, names: Subschema, path: Path): void {
    const [issue] = explain(this.#checker, key, names);
    const detail = `unknown key; expected ${issue?.expected}`;
    this.#report(createIssue("unknown_key", [...path, key], detail));
  }

  #expect(code: IssueCode, path: Path, expected: string, value: unknown, got?: string): void {
    const received =
      got ?? (isSecret(this.#checker, path) ? describeType(typeOf(value)) : describeValue(value));
    const detail = `expected ${expected}, got ${received}`;
    this.#report(createIssue(code, path, detail, { expected, received }));
  }

  #report(issue: Issue): void {
    this.#reports++;
    const key = JSON.stringify(issue.path);
    if (!this.issues.has(key)) this.issues.set(key, issue);
  }
}

/** Where a rule is about size, the size says more than the value does. */
function measure(keyword: string, value: unknown): string | undefined {
  if (!/^(min|max)(Length|Items|Properties)$/.test(keyword)) return undefined;
  return String(typeof value === "string" ? ucs2length(value) : Object.keys(Object(value)).length);
}
