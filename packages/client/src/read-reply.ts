import { parseJson, ValidationError } from "@turnwire/validators";
import { createIssue, describeValue } from "@turnwire/validators/internal";
import { ANY_JSON, parseJsonOrText } from "./any-json.js";
import { ApiError } from "./api-error.js";
import type { Content, Operation } from "./operation.js";
import { readEvents, readJsonLines } from "./read-stream.js";

/** How to read a reply that the document does not describe. The first match counts. */
const ENCODINGS: [RegExp, Content["encoding"]][] = [
  [/^text\/event-stream$/, "sse"],
  [/[/+-](jsonl|ndjson|jsonlines|json-lines|json-seq)$/, "jsonl"],
  [/[/+]json$/, "json"],
  [/^text\/|[/+-](xml|yaml)$/, "text"],
];

/** Asks for JSON or a stream where the operation has those, since only they are parsed. */
export function acceptHeader({ replies = {} }: Operation): string {
  const contents = Object.values(replies).flat();
  const parsed = contents.filter(({ schema }) => schema);
  return [
    ...new Set((parsed.length > 0 ? parsed : contents).map(({ mediaType }) => mediaType)),
  ].join(", ");
}

export async function readReply(operation: Operation, response: Response): Promise<unknown> {
  if (!response.ok) throw await readError(operation, response);
  const { replies } = operation;
  if (!replies) return readUndescribed(response);
  const contents = forStatus(replies, response) ?? Object.values(replies)[0] ?? [];
  const content = forMediaType(contents, response);
  if (content) return read(content, response);
  if (contents.length === 0) return readUnlisted(Object.values(replies).flat(), response);
  await response.body?.cancel();
  const detail = `expected server-sent events, got ${describeValue(mediaTypeOf(response))}`;
  throw new ValidationError([createIssue("invalid_type", [], detail)]);
}

function read({ encoding, schema, item }: Omit<Content, "mediaType">, response: Response): unknown {
  switch (encoding) {
    case "json":
      return response.text().then((text) => parseJson(schema ?? ANY_JSON, text));
    case "sse":
      return readEvents(response, schema, item);
    case "jsonl":
      return readJsonLines(response, schema ?? ANY_JSON);
    case "text":
      return response.text();
    case "unknown":
      return readUndescribed(response);
    default:
      return response.blob();
  }
}

/** FastAPI lists a further success, such as 201 beside 200, without the body that it shares. */
async function readUnlisted(others: Content[], response: Response): Promise<unknown> {
  const schema = others.find(({ encoding }) => encoding === "json")?.schema;
  if (!schema || encodingOf(response) !== "json") return response.body?.cancel();
  const text = await response.text();
  try {
    return parseJson(schema, text);
  } catch (error) {
    if (error instanceof ValidationError) return undefined;
    throw error;
  }
}

async function readUndescribed(response: Response): Promise<unknown> {
  const encoding = encodingOf(response);
  if (encoding === "sse" || encoding === "jsonl") return read({ encoding }, response);
  const blob = await response.blob();
  if (blob.size === 0) return undefined;
  return encoding === "binary" ? blob : read({ encoding }, new Response(blob));
}

/** The status is what a caller acts on, so a body that breaks the contract does not hide it. */
async function readError(
  { method, path, errors = {} }: Operation,
  response: Response,
): Promise<ApiError> {
  const route = `${method} ${path}`;
  const text = await response.text();
  const schema = forMediaType(forStatus(errors, response) ?? [], response)?.schema;
  try {
    return new ApiError(route, response, schema ? parseJson(schema, text) : parseJsonOrText(text));
  } catch (cause) {
    if (!(cause instanceof ValidationError)) throw cause;
    return new ApiError(route, response, parseJsonOrText(text), { cause });
  }
}

function forStatus(
  byStatus: Record<string, Content[]>,
  { status }: Response,
): Content[] | undefined {
  return byStatus[status] ?? byStatus[`${Math.floor(status / 100)}XX`] ?? byStatus.default;
}

/** Servers often mislabel a body, so it falls back to any content but SSE, which would read as empty. */
function forMediaType(contents: Content[], response: Response): Content | undefined {
  return (
    contents.find(({ mediaType }) => essenceOf(mediaType) === mediaTypeOf(response)) ??
    contents.find(({ encoding }) => encoding === encodingOf(response)) ??
    contents.find(({ encoding }) => encoding !== "sse")
  );
}

function encodingOf(response: Response): Content["encoding"] {
  return ENCODINGS.find(([pattern]) => pattern.test(mediaTypeOf(response)))?.[1] ?? "binary";
}

function mediaTypeOf({ headers }: Response): string {
  return essenceOf(headers.get("content-type") ?? "");
}

function essenceOf(mediaType: string): string {
  return (mediaType.split(";")[0] ?? "").trim().toLowerCase();
}
