import type { Key, NamedType, RefShape, Shape } from "./model.js";

/** One method on one path of an OpenAPI document. */
export interface Operation {
  /** PascalCase, and unique in its family: from `operationId`, or else the method and the path. */
  name: string;
  operationId: string | undefined;
  /** In upper case. */
  method: string;
  /** As written, such as `/shops/{shop_id}/cards`. For a hook, such as `webhook cardIssued`. */
  path: string;
  /** Set for a webhook or a callback: a request that the API sends. Only `diff` reads these. */
  hook?: Hook | undefined;
  /** The base URLs, and whether they are the operation's own instead of the document's. */
  servers: { urls: string[]; isOwn: boolean };
  file: string;
  pointer: string;
  tags: string[];
  description: string | undefined;
  deprecated: boolean;
  /** The ways to be authorized, each with the scopes that it needs of each scheme. */
  security: Record<string, string[]>[];
  /** For each of those schemes, where a client logs in, by a role such as `password tokenUrl`. */
  loginUrls: Map<string, Map<string, string>>;
  /** With those of its path. */
  parameters: Parameter[];
  body: RequestBody | undefined;
  responses: Response[];
  /** `IssueCardParams` and so on, as far as the operation has them. */
  types: Partial<Record<OperationPart, NamedType>>;
}

export interface Hook {
  /** For a callback: the expression that gives its URL. */
  url?: string;
  /** For a callback: the operation that registers it. */
  owner?: Pick<Operation, "name" | "operationId" | "tags" | "method" | "path">;
}

export type OperationPart = "params" | "body" | "response" | "error" | "event";

export type ParameterLocation = "path" | "query" | "header" | "cookie";

/** How a value is written into a URL, a header or a form. */
export type Serialization = {
  /** OpenAPI 3's, with its default filled in. `json` stands for a value that is sent as JSON. */
  style: ParameterStyle;
  explode: boolean;
};

export interface Parameter extends Serialization {
  /** As on the wire. */
  name: string;
  in: ParameterLocation;
  /** Its key in the operation's `params` type, under `in`. */
  key: Key;
  required: boolean;
  shape: Shape;
}

export type ParameterStyle =
  | "simple"
  | "label"
  | "matrix"
  | "form"
  | "spaceDelimited"
  | "pipeDelimited"
  | "tabDelimited"
  | "deepObject"
  | "json";

export interface RequestBody {
  required: boolean;
  contents: Content[];
}

export interface Response {
  /** Such as `200`, `4XX` or `default`. */
  status: string;
  /** Whether it counts toward the `response` type, and not toward `error`. */
  success: boolean;
  /** Empty for a reply without a body. */
  contents: Content[];
  headers: ResponseHeader[];
}

export interface ResponseHeader {
  name: string;
  required: boolean;
  shape: Shape;
}

/** A body in one media type. */
export interface Content extends MediaFormat {
  /**
   * Without `readOnly` keys in a request, and without `writeOnly` keys in a reply. For `sse` and
   * `jsonl` it is one item.
   */
  shape: RefShape;
}

export interface MediaFormat {
  mediaType: string;
  encoding: Encoding;
  /** For `sse`: whether an item is an event's data, as JSON or as text, or is the whole event. */
  item?: "json" | "text" | "event";
  /** For a form: the keys, as on the wire, for which the document states a style. */
  styles?: Record<string, Serialization>;
}

export type Encoding = "json" | "form" | "multipart" | "text" | "binary" | "sse" | "jsonl";

/** Whether the body is a sequence of items. */
export function isStream({ encoding }: MediaFormat): boolean {
  return encoding === "sse" || encoding === "jsonl";
}

/** Whether the body is one value with keys and items, as opposed to text or bytes. */
export function isStructured({ encoding }: MediaFormat): boolean {
  return encoding === "json" || encoding === "form" || encoding === "multipart";
}

/** `issue_card` and `IssueCard` give `issueCard`, and `URLCheck` gives `urlCheck`. */
export function methodName({
  name,
  operationId = "",
}: Pick<Operation, "name" | "operationId">): string {
  const firstWord = /^[a-z]/.test(operationId) ? /^[A-Z]/ : /^[A-Z]+(?![a-z])|^[A-Z]/;
  return name.replace(firstWord, (start) => start.toLowerCase());
}

/** The media type without parameters such as `charset`. */
export function essenceOf({ mediaType }: Pick<MediaFormat, "mediaType">): string {
  return (mediaType.split(";")[0] ?? "").trim().toLowerCase();
}
