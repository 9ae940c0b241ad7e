import { type IssueCode, type Path, type Schema, ValidationError } from "@turnwire/validators";
import {
  createIssue,
  describeValue,
  findTooDeep,
  isRecord,
  MAX_DEPTH,
  setOwn,
} from "@turnwire/validators/internal";
import { createLoss, type Loss, type LossCode } from "../loss.js";
import { addProviderData } from "../messages/hints.js";
import { parseAt } from "../parse-at.js";

type JsonObject = Record<string, unknown>;

/** As seconds this is the year 5138, and as milliseconds 1973. */
const MAX_SECONDS = 1e11;

const NO_KEYS: string[] = [];

export interface ReadFormat {
  /** The key of `providerData` under which unread keys are kept. */
  name: string;
  /** Where each key may come in a second spelling: from one to the other, and back. */
  spellings?: { other(usual: string): string; usual(key: string): string };
}

/** What all the fields of one body or one stream share. */
export interface Reading {
  format: ReadFormat;
  onLoss(loss: Loss): void;
  /** The causes that `loseOnce` has reported. */
  reported: Set<string> | undefined;
}

export function startReading(format: ReadFormat, onLoss: Reading["onLoss"] = () => {}): Reading {
  return { format, onLoss, reported: undefined };
}

/**
 * A value in another format's JSON. It knows its place, so that a fault or a loss can name it, and
 * which of its keys were read, so that `rest` can keep all the others.
 * Null reads as absent. A getter given a fallback takes an absent value, but never a mistyped one.
 */
export class Field {
  readonly value: unknown;
  readonly #reading: Reading;
  readonly #key: string | number | undefined;
  readonly #parent: Field | undefined;
  #use: "none" | "part" | "whole" = "none";
  /** Readers ask mostly for keys that are absent, which a short list tells faster than the object. */
  #keys: string[] | undefined;
  /** The fields that were asked for, by their key's position. */
  #children: (Field | undefined)[] | undefined;

  constructor(value: unknown, reading: Reading, key?: string | number, parent?: Field) {
    this.value = value ?? undefined;
    this.#reading = reading;
    this.#key = key;
    this.#parent = parent;
  }

  get present(): boolean {
    return this.value !== undefined;
  }

  /** This field, if it has a value: `field.optional?.string()`. */
  get optional(): Field | undefined {
    return this.present ? this : undefined;
  }

  get path(): Path {
    const above = this.#parent?.path ?? [];
    return this.#key === undefined ? above : [...above, this.#key];
  }

  /** Whether it says anything. Providers send `""`, `[]` and `{}` for nothing. */
  get filled(): boolean {
    const { value } = this;
    if (Array.isArray(value)) return value.length > 0;
    return isRecord(value) ? Object.keys(value).length > 0 : Boolean(value);
  }

  get(name: string): Field {
    const position = this.#positionOf(name);
    return position < 0 ? new Field(undefined, this.#reading, name, this) : this.#childAt(position);
  }

  /** Each key of an object, with its field. */
  entries(): [string, Field][] {
    return this.#listKeys().map((key, position) => [key, this.#childAt(position)]);
  }

  /** Another value at the same place, such as a block that a stream has put together. */
  withValue(value: unknown): Field {
    return new Field(value, this.#reading, this.#key, this.#parent);
  }

  /** Follows a path. Unlike `get`, it gives an absent field where a step is no object. */
  find(path: readonly string[]): Field {
    let field: Field = this;
    for (const key of path) {
      if (!isRecord(field.value)) return new Field(undefined, this.#reading, key, field);
      field = field.get(key);
    }
    return field;
  }

  /** Marks the value as read, and returns it. */
  take(): unknown {
    if (this.value === undefined) return undefined;
    this.#use = "whole";
    for (let above = this.#parent; above && above.#use === "none"; above = above.#parent) {
      above.#use = "part";
    }
    return this.value;
  }

  /** Whether it is this value. If so, it counts as read. */
  is(expected: string | number | boolean): boolean {
    return this.value === expected && this.take() === expected;
  }

  /** Marks keys as read that need not be kept. */
  skip(names: readonly string[]): void {
    for (const name of names) {
      const position = this.#positionOf(name);
      if (position >= 0) this.#childAt(position).take();
    }
  }

  /** The items of a list; none if it is absent. The caller keeps the rest of each. */
  items(expected = "a list"): Field[] {
    const list = this.take();
    if (list === undefined) return [];
    if (!Array.isArray(list)) return this.#refuse(expected);
    return list.map((item, index) => new Field(item, this.#reading, index, this));
  }

  /** Like `items`, for a list that must be there and hold only objects. */
  objects(): Field[] {
    if (!this.present) this.#refuse("a list");
    return this.items().map((item) =>
      isRecord(item.value)
        ? item
        : item.fail("invalid_type", `expected an object, got ${describeValue(item.value ?? null)}`),
    );
  }

  /** Like `items`, where one item may stand for a list of one. */
  oneOrMore(): Field[] {
    if (!this.present || Array.isArray(this.value)) return this.items();
    return [this.withValue(this.take())];
  }

  string(fallback?: string): string {
    const value = this.take() ?? fallback;
    return typeof value === "string" ? value : this.#refuse("a string");
  }

  oneOf<const T extends string>(allowed: readonly T[]): T {
    const text = this.string() as T;
    if (allowed.includes(text)) return text;
    const expected = allowed.map(describeValue).join(", ");
    return this.fail("invalid_value", `expected one of ${expected}, got ${describeValue(text)}`);
  }

  /** Parses the value, or one that was built from it, as one of Turnwire's types. */
  parse<T>(schema: Pick<Schema<T>, "safeParse">, value: unknown = this.take()): T {
    return parseAt(schema, value, this.path);
  }

  boolean(fallback?: boolean): boolean {
    const value = this.take() ?? fallback;
    return typeof value === "boolean" ? value : this.#refuse("a boolean");
  }

  number(fallback?: number): number {
    const value = this.take() ?? fallback;
    return Number.isFinite(value) ? (value as number) : this.#refuse("a number");
  }

  count(fallback?: number): number {
    const value = this.take() ?? fallback;
    return isCount(value) ? value : this.#refuse("a whole number, 0 or more");
  }

  /** Seconds, milliseconds or an ISO date, as milliseconds. A bad date is 0, not a fault. */
  time(): number {
    const value = this.take();
    if (typeof value === "string") return Date.parse(value) || 0;
    if (typeof value !== "number") return 0;
    return new Date(value < MAX_SECONDS ? value * 1000 : value).getTime() || 0;
  }

  /** An object that is passed on whole. */
  object(fallback?: JsonObject): JsonObject {
    const value = this.take() ?? fallback;
    return isRecord(value) ? this.checkDepth(value) : this.#refuse("an object");
  }

  /** What is passed on must be shallow enough to be written out again. */
  checkDepth<T>(value: T): T {
    if (!findTooDeep(value)) return value;
    return this.fail("limit_exceeded", `nested deeper than the limit of ${MAX_DEPTH} levels`);
  }

  /** The keys that nothing has read, at any depth. Null says nothing, nor by default `""` and `[]`. */
  rest(keepEmpty = false): JsonObject {
    const rest: JsonObject = {};
    const object = this.value;
    if (!isRecord(object)) return rest;
    const keys = this.#listKeys();
    for (let position = 0; position < keys.length; position++) {
      const child = this.#children?.[position];
      if (child && child.#use === "whole") continue;
      const key = keys[position] as string;
      let value = object[key];
      if (value == null) continue;
      if (child && child.#use === "part") {
        value = child.rest(keepEmpty);
        if (Object.keys(value as JsonObject).length === 0) continue;
      } else if (value === "" || (Array.isArray(value) && value.length === 0)) {
        if (!keepEmpty) continue;
      } else if (findTooDeep(value)) this.#childAt(position).checkDepth(value);
      setOwn(rest, this.#reading.format.spellings?.usual(key) ?? key, value);
    }
    return rest;
  }

  /** `value`, with the unread keys and the hints as its `providerData`. */
  keepRest<T extends object>(value: T, hints?: JsonObject): T {
    return addProviderData(value, this.#reading.format.name, Object.assign(this.rest(), hints));
  }

  fail(code: IssueCode, detail: string): never {
    throw new ValidationError([createIssue(code, this.path, detail)]);
  }

  lose(code: LossCode, reason: string): void {
    this.take();
    this.#reading.onLoss(createLoss(code, this.path, reason));
  }

  /** Like `lose`, for what a stream repeats in every event. */
  loseOnce(cause: string, code: LossCode, reason: string): void {
    this.take();
    const reading = this.#reading;
    reading.reported ??= new Set();
    if (reading.reported.has(cause)) return;
    reading.reported.add(cause);
    this.lose(code, reason);
  }

  #listKeys(): string[] {
    const { value } = this;
    if (value === undefined) return NO_KEYS;
    this.#keys ??= isRecord(value) ? Object.keys(value) : this.#refuse("an object");
    return this.#keys;
  }

  #positionOf(name: string): number {
    const keys = this.#listKeys();
    let position = keys.length - 1;
    while (position >= 0 && keys[position] !== name) position--;
    const { spellings } = this.#reading.format;
    const isSettled =
      !spellings || keys.length === 0 || (position >= 0 && this.#childAt(position).present);
    return isSettled ? position : keys.indexOf(spellings.other(name));
  }

  #childAt(position: number): Field {
    const keys = this.#keys as string[];
    const key = keys[position] as string;
    this.#children ??= new Array(keys.length);
    this.#children[position] ??= new Field(
      (this.value as JsonObject)[key],
      this.#reading,
      key,
      this,
    );
    return this.#children[position];
  }

  #refuse(expected: string): never {
    if (!this.present) this.fail("missing_key", `expected ${expected}, got nothing`);
    return this.fail("invalid_type", `expected ${expected}, got ${describeValue(this.value)}`);
  }
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
