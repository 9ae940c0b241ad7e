import { isJsonObject, type JsonObject } from "../model/canonical.js";
import type { Json } from "../model/model.js";
import { toPointer } from "./parse-json.js";
import { type Place, SchemaError } from "./schema-error.js";

type Path = (string | number)[];

/** One schema object and its place, with accessors that refuse a keyword of the wrong type. */
export class SchemaNode implements Place {
  readonly pointer: string;
  readonly keywords: JsonObject;

  constructor(
    readonly file: string,
    readonly path: Path,
    value: Json | undefined,
  ) {
    this.pointer = toPointer(path);
    if (value !== true && !isJsonObject(value)) this.fail("expected a schema, which is an object");
    this.keywords = value === true ? {} : value;
  }

  /** The same for every node that stands for this place. */
  get address(): string {
    return `${this.file}#${this.pointer}`;
  }

  at(...path: Path): Place {
    return { file: this.file, pointer: this.pointer + toPointer(path) };
  }

  fail(cause: string, ...path: Path): never {
    throw new SchemaError(this.at(...path), cause);
  }

  has(keyword: string): boolean {
    return this.keywords[keyword] !== undefined;
  }

  text(keyword: string): string | undefined {
    return this.typed(keyword, "a string", (value) => typeof value === "string");
  }

  flag(keyword: string): boolean {
    return this.typed(keyword, "true or false", (value) => typeof value === "boolean") ?? false;
  }

  number(keyword: string): number | undefined {
    return this.typed(keyword, "a number", (value): value is number => Number.isFinite(value));
  }

  count(keyword: string): number | undefined {
    const isCount = (value: Json): value is number => Number.isInteger(value) && Number(value) >= 0;
    return this.typed(keyword, "a whole number, 0 or more", isCount);
  }

  list(keyword: string): Json[] {
    return this.typed(keyword, "a list", (value) => Array.isArray(value)) ?? [];
  }

  child(keyword: string): SchemaNode {
    const { [keyword]: value = true } = this.keywords;
    return new SchemaNode(this.file, [...this.path, keyword], value);
  }

  childList(keyword: string): SchemaNode[] {
    return this.list(keyword).map(
      (value, index) => new SchemaNode(this.file, [...this.path, keyword, index], value),
    );
  }

  childMap(keyword: string): [string, SchemaNode][] {
    return Object.entries(this.typed(keyword, "an object", isJsonObject) ?? {}).map(
      ([key, value]) => [key, new SchemaNode(this.file, [...this.path, keyword, key], value)],
    );
  }

  private typed<Value extends Json>(
    keyword: string,
    expected: string,
    accepts: (value: Json) => value is Value,
  ): Value | undefined {
    const value = this.keywords[keyword];
    if (value === undefined || accepts(value)) return value;
    return this.fail(`expected ${expected}, got ${JSON.stringify(value)}`, keyword);
  }
}
