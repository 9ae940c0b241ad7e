import { fileKeys } from "../../model/file-keys.js";
import {
  type Content,
  type Encoding,
  isStream,
  isStructured,
  type Operation,
  type Response,
} from "../../model/operation.js";
import { jsonTypes, resolve } from "../../model/query.js";

/** A body as the client reads or writes it. `unknown` is a reply's JSON of no stated shape. */
export interface ClientContent extends Omit<Content, "encoding"> {
  encoding: Encoding | "unknown";
}

const PREFERENCE: Encoding[] = ["json", "form", "multipart", "jsonl", "binary", "text", "sse"];

/** The forms in which a caller can give the body, the default first. */
export function requestContents({ body }: Operation): Content[] {
  const rank = ({ encoding, mediaType }: Content): number =>
    mediaType === "application/json" ? -1 : PREFERENCE.indexOf(encoding);
  const sorted = (body?.contents ?? []).toSorted((a, b) => rank(a) - rank(b));
  // A second way to write the same value adds nothing, unless it is the one that can hold files.
  const isNew = (content: Content): boolean =>
    content.encoding === "binary" ||
    (content.encoding === "multipart" && fileKeys(content).length > 0) ||
    sorted.find(({ shape }) => shape.target === content.shape.target) === content;
  const withFiles = sorted.find((content) => fileKeys(content).length > 0);
  const first =
    withFiles && withFiles.shape.target === sorted[0]?.shape.target ? withFiles : sorted[0];
  return [...new Set([...(first ? [first] : []), ...sorted.filter(isNew)])];
}

/** The successful replies by status. There are none where the document describes no body at all. */
export function successContents({ responses, method }: Operation): Map<string, ClientContent[]> {
  const isEmpty = ({ status }: Response): boolean => method === "HEAD" || /^20[45]$/.test(status);
  const successes = responses.filter(({ success }) => success);
  const isDescribed =
    successes.every(isEmpty) || successes.some(({ contents }) => contents.length > 0);
  if (!isDescribed) return new Map();
  return new Map(
    successes.map((reply) => [reply.status, isEmpty(reply) ? [] : readable(reply.contents)]),
  );
}

/** The errors whose body may be JSON. Documents often give them their operation's media type. */
export function errorContents({ responses }: Operation): Map<string, ClientContent[]> {
  const failures = responses.filter(({ status }) => !status.startsWith("2"));
  const isJson = (content: Content): boolean =>
    content.encoding === "json" || jsonTypes(content.shape).includes("object");
  if (!failures.some(({ contents }) => contents.some(isJson))) return new Map();
  return new Map(
    failures.map(({ status, contents }) => [
      status,
      contents
        .filter(isJson)
        .map(({ mediaType, shape }) => ({ mediaType, encoding: "json", shape })),
    ]),
  );
}

function readable(contents: Content[]): ClientContent[] {
  const isAny = ({ shape }: Content): boolean => resolve(shape).kind === "any";
  const json = contents.filter(({ encoding }) => encoding === "json");
  return contents.flatMap((content): ClientContent | [] => {
    // FastAPI lists JSON of no shape beside a stream, unless it is told not to.
    if (content.encoding === "json" && isAny(content)) {
      return contents.some(isStream) ? [] : { ...content, encoding: "unknown" };
    }
    if (content.encoding === "json" || isStream(content)) return content;
    // XML of the same schema as the JSON is never asked for.
    if (json.some(({ shape }) => shape.target === content.shape.target)) return [];
    return isStructured(content) ? { ...content, encoding: "binary" } : content;
  });
}
