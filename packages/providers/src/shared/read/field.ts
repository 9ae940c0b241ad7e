import type { Loss } from "@turnwire/core";
import { type IssueCode, ValidationError } from "@turnwire/validators";
import {
  createIssue,
  describeValue,
  findTooDeep,
  isRecord,
  MAX_DEPTH,
} from "@turnwire/validators/internal";
import type { JsonObject } from "../format.js";

type Key = string | number;

/** As seconds this is the year 5138, and as milliseconds 1973. */
const MAX_SECONDS = 1e11;

/** Holds only names that the readers ask for, so it stays small. */
const snakeNames = new Map<string, string>();

/** What all the fields of one body or one stream share. */
export interface Reading {
  eitherCase: boolean;
  onLoss(loss: Loss): void;
  reported: Set<string>;
}

/**
 * A value in a provider's JSON that knows where it is, so that a fault or a loss names its place.
 * Null reads as absent. A getter given a fallback takes an absent value, but never a mistyped one.
 */
export class Field {
  readonly value: unknown;
  readonly #reading: Reading;
  readonly #key: Key | undefined;
  readonly #parent: Field | undefined;

  constructor(value: unknown, reading: Reading, key?: Key, parent?: Field) {
    this.value = value ?? undefined;
    this.#reading = reading;
    this.#key = key;
    this.#parent = parent;
  }

  get present(): boolean {
    return this.value !== undefined;
  }

  /** Whether it says anything. Providers send `""`, `[]` and `{}` for nothing. */
  get filled(): boolean {
    const { value } = this;
    return typeof value === "object" && value ? Object.keys(value).length > 0 : Boolean(value);
  }

  get(name: string): Field {
    const object = this.present ? this.#expect("an object", isRecord) : {};
    const key = this.#respell(name, object);
    const value = Object.hasOwn(object, key) ? object[key] : undefined;
    return new Field(value, this.#reading, key, this);
  }

  /** The items of a list; none if it is absent. */
  items(): Field[] {
    const list = this.present ? this.#expect("a list", Array.isArray) : [];
    return list.map((item, index) => new Field(item, this.#reading, index, this));
  }

  /** Like `items`, where one item may stand for a list of one. */
  oneOrMore(): Field[] {
    return this.present && !Array.isArray(this.value) ? [this] : this.items();
  }

  string(fallback?: string): string {
    return this.#expect("a string", (value) => typeof value === "string", fallback);
  }

  number(fallback?: number): number {
    return this.#expect("a number", (value): value is number => Number.isFinite(value), fallback);
  }

  count(fallback?: number): number {
    const isCount = (value: unknown): value is number =>
      Number.isSafeInteger(value) && (value as number) >= 0;
    return this.#expect("a whole number, 0 or more", isCount, fallback);
  }

  /** Seconds, milliseconds or an ISO date, as milliseconds. A bad date is 0, not a fault. */
  time(): number {
    const { value } = this;
    if (typeof value === "string") return Date.parse(value) || 0;
    if (typeof value !== "number") return 0;
    return new Date(value < MAX_SECONDS ? value * 1000 : value).getTime() || 0;
  }

  /** An object that is passed on whole, and so must be shallow enough to write out again. */
  object(fallback?: JsonObject): JsonObject {
    const object = this.#expect("an object", isRecord, fallback);
    if (findTooDeep(object))
      this.fail("limit_exceeded", `nested deeper than the limit of ${MAX_DEPTH} levels`);
    return object;
  }

  fail(code: IssueCode, detail: string): never {
    throw new ValidationError([createIssue(code, this.#path(), detail)]);
  }

  /** Reports that the value is left out. Returns no content, for the reader to return in turn. */
  lose(reason: string): [] {
    this.#reading.onLoss({ path: this.#path(), reason });
    return [];
  }

  /** Like `lose`, for what a stream repeats in every event. */
  loseOnce(reason: string): void {
    if (this.#reading.reported.has(reason)) return;
    this.#reading.reported.add(reason);
    this.lose(reason);
  }

  /** Reports a block, part, item or tool whose `type` the types have no place for. */
  loseKind(noun: string): [] {
    return this.lose(`${noun} of type ${describeValue(this.get("type").value)} has no counterpart`);
  }

  /** Reports each of these keys that says anything, once in a stream. */
  loseKeys(names: readonly string[]): void {
    for (const name of names) {
      const field = this.get(name);
      if (field.filled) field.loseOnce(`${describeValue(name)} has no counterpart`);
    }
  }

  /** Reports each key but these that says anything, and says whether there was one. */
  loseOtherKeys(known: readonly string[]): boolean {
    const object = this.#expect("an object", isRecord, {});
    const spelled = known.map((name) => this.#respell(name, object));
    const others = Object.keys(object).filter(
      (key) => !spelled.includes(key) && (this.get(key).filled || object[key] === 0),
    );
    for (const key of others) this.get(key).lose(`${describeValue(key)} has no counterpart`);
    return others.length > 0;
  }

  #expect<T>(expected: string, test: (value: unknown) => value is T, fallback?: T): T {
    const value = this.value ?? fallback;
    if (test(value)) return value;
    if (value === undefined) this.fail("missing_key", `expected ${expected}, got nothing`);
    return this.fail("invalid_type", `expected ${expected}, got ${describeValue(value)}`);
  }

  #respell(name: string, object: JsonObject): string {
    if (!this.#reading.eitherCase || Object.hasOwn(object, name)) return name;
    const snake = snakeNames.get(name) ?? name.replace(/[A-Z]/g, (cap) => `_${cap.toLowerCase()}`);
    snakeNames.set(name, snake);
    return Object.hasOwn(object, snake) ? snake : name;
  }

  #path(): Key[] {
    const above = this.#parent ? this.#parent.#path() : [];
    return this.#key === undefined ? above : [...above, this.#key];
  }
}

export function startReading(eitherCase: boolean | undefined, onLoss: Reading["onLoss"]): Reading {
  return { eitherCase: eitherCase ?? false, onLoss, reported: new Set() };
}
