import {
  type IssueCode,
  type ParseResult,
  type Path,
  type Schema,
  ValidationError,
} from "@turnwire/validators";
import { depthIssue } from "@turnwire/validators/internal/depth";
import { describeValue } from "@turnwire/validators/internal/describe";
import { createIssue } from "@turnwire/validators/internal/issue";
import { isRecord } from "@turnwire/validators/internal/json";
import { type Fields, findKey } from "./fields.js";

/** A value in untrusted JSON, with its path. Null reads as absent, and keys in either spelling. */
export class Cursor {
  readonly #readKeys = new Set<unknown>();

  constructor(
    readonly value: unknown,
    readonly path: Path = [],
  ) {}

  get present(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** This cursor, if it has a value: `cursor.optional?.string()`. */
  get optional(): Cursor | undefined {
    return this.present ? this : undefined;
  }

  /** Moves to a key. Every key of an absent value is absent. */
  peek(name: string): Cursor {
    const object = this.optional?.object() ?? {};
    const key = findKey(object, name);
    return new Cursor(key === undefined ? undefined : object[key], [...this.path, key ?? name]);
  }

  /** As `peek`, and marks the key as read. */
  get(name: string): Cursor {
    const child = this.peek(name);
    this.#readKeys.add(child.path.at(-1));
    return child;
  }

  /** Marks keys as read. */
  skip(...names: string[]): void {
    for (const name of names) this.get(name);
  }

  /** The keys that have a value and were not read. */
  unread(): Fields {
    const entries = Object.entries(this.optional?.object() ?? {});
    return Object.fromEntries(
      entries.filter(([key, value]) => value != null && !this.#readKeys.has(key)),
    );
  }

  object(): Fields {
    return isRecord(this.value) ? this.value : this.#refuse("an object");
  }

  items(): Cursor[] {
    if (!Array.isArray(this.value)) return this.#refuse("a list");
    return Array.from(this.value, (item, index) => new Cursor(item, [...this.path, index]));
  }

  /** As `items`, where each must be an object. */
  objects(): Cursor[] {
    const items = this.items();
    for (const item of items) item.object();
    return items;
  }

  string(): string {
    return typeof this.value === "string" ? this.value : this.#refuse("a string");
  }

  count(): number {
    const { value } = this;
    const isCount = typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
    return isCount ? value : this.#refuse("a whole number, 0 or more");
  }

  oneOf<const T extends string>(allowed: readonly T[]): T {
    const text = this.string();
    if (allowed.includes(text as T)) return text as T;
    const expected = allowed.map(describeValue).join(", ");
    return this.fail("invalid_value", `expected one of ${expected}, got ${describeValue(text)}`);
  }

  /** Parses the value, or one that was built from it. The issues' paths begin at the root. */
  parse<T>(schema: Pick<Schema<T>, "safeParse">, value: unknown = this.value): T {
    return this.#accept(schema.safeParse(value), 0);
  }

  /** Parses `{ [key]: value }`, so that the value is checked as that key of the type. */
  parseKey<T>(schema: Pick<Schema<T>, "safeParse">, key: string): T {
    return this.#accept(schema.safeParse({ [key]: this.value }), 1);
  }

  /** Refuses a value that is cyclic, or too deep to write out again. */
  checkDepth(): this {
    const issue = depthIssue(this.value);
    if (!issue) return this;
    return new Cursor(undefined, [...this.path, ...issue.path]).fail(
      issue.code,
      issue.detail ?? issue.message,
    );
  }

  fail(code: IssueCode, detail: string): never {
    throw new ValidationError([createIssue(code, this.path, detail)]);
  }

  #accept<T>(result: ParseResult<T>, addedSteps: number): T {
    if (result.success) return result.data;
    throw new ValidationError(
      result.issues.map(({ code, path, message, detail = message, ...comparison }) =>
        createIssue(code, [...this.path, ...path.slice(addedSteps)], detail, comparison),
      ),
    );
  }

  #refuse(expected: string): never {
    if (this.value === undefined) this.fail("missing_key", `expected ${expected}, got nothing`);
    return this.fail("invalid_type", `expected ${expected}, got ${describeValue(this.value)}`);
  }
}
