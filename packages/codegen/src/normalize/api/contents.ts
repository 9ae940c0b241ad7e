import {
  type Encoding,
  essenceOf,
  isStream,
  isStructured,
  type MediaFormat,
} from "../../model/operation.js";
import type { Located } from "../documents.js";
import { anyOf, emptyNode, type SchemaNode } from "../schema-node.js";
import { type ApiReader, at, fieldsOf, type Noun } from "./api-reader.js";
import { readSerialization } from "./parameters.js";
import { streamItems } from "./streams.js";

export interface ContentNode extends MediaFormat {
  schema: SchemaNode;
  /** Equal for two contents whose schemas are written alike. */
  identity: string;
}

/** The first match counts. Any other media type is bytes. */
const ENCODINGS: [RegExp, Encoding][] = [
  [/^text\/event-stream$/, "sse"],
  [/[/+-](jsonl|ndjson|jsonlines|json-lines|json-seq)$/, "jsonl"],
  [/[/+]json$|^application\/x-amz-json/, "json"],
  [/^application\/x-www-form-urlencoded$/, "form"],
  [/^multipart\/form-data$/, "multipart"],
  [/^text\/|[/+-](xml|yaml)$/, "text"],
];

/** OpenAPI 3's `content`. */
export function readContents(api: ApiReader, owner: Located, noun: Noun): ContentNode[] {
  const media = api.entries(at(owner, "content"));
  return contentsOf(
    api,
    media.map(([mediaType, each]) => [mediaType, api.object(each)]),
    noun,
  );
}

/** Each entry is a media type, and the object that holds its `schema`. */
export function contentsOf(api: ApiReader, media: [string, Located][], noun: Noun): ContentNode[] {
  const contents = media.map(([mediaType, holder]) => readContent(api, mediaType, holder, noun));
  // The client reads an error as JSON whatever its media type, if it has keys.
  if (noun !== "Error") warnOfUnusedSchemas(api, media, contents);
  return contents;
}

function warnOfUnusedSchemas(
  api: ApiReader,
  media: [string, Located][],
  contents: ContentNode[],
): void {
  const applied = new Set(contents.filter(isStructured).map(({ identity }) => identity));
  for (const [index, [mediaType, holder]] of media.entries()) {
    const content = contents[index];
    if (!content || isStructured(content) || isStream(content) || applied.has(content.identity))
      continue;
    if (!hasKeysOrItems(api.peek(at(holder, "schema")))) continue;
    const reason = `the client passes ${mediaType} on as it is, without this schema`;
    api.diagnostics.warn(at(holder, "schema"), reason);
  }
}

function readContent(api: ApiReader, mediaType: string, holder: Located, noun: Noun): ContentNode {
  const format: MediaFormat = {
    mediaType,
    encoding: encodingOf(mediaType, api.peek(at(holder, "schema"))),
  };
  const { places, item } = isStream(format)
    ? streamItems(api, holder, format.encoding)
    : { places: [at(holder, "schema")], item: undefined };
  if (item) format.item = item;
  const styles = api
    .entries(at(holder, "encoding"))
    .filter(([, entry]) => "style" in fieldsOf(entry) || "explode" in fieldsOf(entry))
    .map(([key, entry]) => [key, readSerialization(api, entry, "query")]);
  if (styles.length > 0) format.styles = Object.fromEntries(styles);

  const stated = places.filter(({ value }) => value !== undefined);
  const [first, ...others] = stated.map((place) => api.schema(place, noun));
  const schema =
    first && others.length > 0
      ? anyOf([first, ...others], holder, api.document.root)
      : (first ?? unstatedSchema(api, holder, format));
  const identity = JSON.stringify(
    first ? stated.map(({ file, value }) => [file, value]) : format.encoding,
  );
  return { ...format, schema, identity };
}

/** A schema can overrule a media type that says nothing, or that Swagger gave a whole operation. */
function encodingOf(mediaType: string, schema: Located): Encoding {
  const essence = essenceOf({ mediaType });
  const { type, format } = fieldsOf(schema);
  const encoding = ENCODINGS.find(([pattern]) => pattern.test(essence))?.[1];
  const isFile = type === "file" || (type === "string" && format === "binary");
  if (isFile && encoding !== "sse" && encoding !== "jsonl") return "binary";
  if (essence !== "*/*" || schema.value === undefined) return encoding ?? "binary";
  return type === "string" ? "text" : "json";
}

function hasKeysOrItems(schema: Located): boolean {
  return ["properties", "items", "allOf", "anyOf", "oneOf"].some((key) => key in fieldsOf(schema));
}

function unstatedSchema(api: ApiReader, place: Located, { encoding }: MediaFormat): SchemaNode {
  const node = emptyNode(place, api.document.root);
  if (encoding === "text") node.assertions = { type: ["string"] };
  if (encoding === "binary") node.assertions = { type: ["string"], format: "binary" };
  return node;
}
