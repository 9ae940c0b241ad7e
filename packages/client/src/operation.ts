import type { Schema } from "@turnwire/validators";

export type AnySchema = Schema<unknown, unknown, unknown>;

/** One operation, as a generated client describes it. */
export interface Operation {
  method: string;
  /** Such as `/shops/{shop_id}/cards`. */
  path: string;
  params?: Renaming;
  /** The parameters whose style is not their location's default. */
  styles?: Partial<Record<Location, Styles>>;
  /** The forms that the request's body can take. The first is the default. */
  bodies?: Content[];
  /** By status, such as `200` or `2XX`. Without it, the document does not describe the reply. */
  replies?: Record<string, Content[]>;
  /** By status, such as `404`, `4XX` or `default`. */
  errors?: Record<string, Content[]>;
}

export interface Renaming {
  toSnakeCase(value: never): unknown;
  toCamelCase(value: never): unknown;
}

export type Location = "path" | "query" | "header" | "cookie";

/** By the name on the wire. */
export type Styles = Record<string, Style>;

export interface Style {
  style:
    | "simple"
    | "label"
    | "matrix"
    | "form"
    | "spaceDelimited"
    | "pipeDelimited"
    | "tabDelimited"
    | "deepObject"
    | "json";
  explode: boolean;
}

export interface Content {
  mediaType: string;
  /** `unknown` leaves it to the reply's own media type. */
  encoding: "json" | "form" | "multipart" | "text" | "binary" | "sse" | "jsonl" | "unknown";
  /** Of the body, or of one item of a stream. */
  schema?: AnySchema;
  /** For `sse`: whether an item is an event's data, as JSON or as text, or is the whole event. */
  item?: "json" | "text" | "event";
  /** For a form. */
  styles?: Styles;
}

/** A body that is sent as it is. */
export type Bytes = NonNullable<RequestInit["body"]>;

/** A multipart body, with a `Blob` or a `File` under each key that the schema calls binary. */
export type WithFiles<Body, Files> = {
  [Key in keyof Body]: Key extends Files ? AsFile<Body[Key]> : Body[Key];
};

type AsFile<Value> = Value extends string
  ? Blob
  : Value extends (infer Item)[]
    ? AsFile<Item>[]
    : Value;
