import type { Operation, Renaming } from "./operation.js";
import { acceptHeader, readReply } from "./read-reply.js";
import { writeBody } from "./write-body.js";
import { type Params, writeHeaders, writeTarget } from "./write-params.js";

export interface ClientOptions {
  /** What comes before each path, such as `https://example.com/v1`. */
  baseUrl: string | URL;
  /** Sent with every call. */
  headers?: RequestInit["headers"] | undefined;
  /** The default is the global `fetch`. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

export interface CallOptions {
  /** Ends the call, and any stream that it has returned. */
  signal?: AbortSignal | undefined;
}

interface Call extends CallOptions, Params {
  body?: unknown;
  contentType?: string;
}

/** A method for each operation. `wireCase` is the spelling of the document's keys. */
export function createClient<Client>(
  operations: Record<keyof Client, Operation>,
  wireCase: "camel" | "snake",
  options: ClientOptions,
): Client {
  if (options?.baseUrl === undefined) throw new TypeError("createClient needs a baseUrl");
  const toWire = (schema: Renaming | undefined, value: unknown): unknown =>
    schema ? schema[wireCase === "snake" ? "toSnakeCase" : "toCamelCase"](value as never) : value;

  async function send(operation: Operation, call: Call = {}): Promise<unknown> {
    const { signal, body, contentType, ...given } = call;
    const params = toWire(operation.params, given) as Params;
    const url = writeTarget(String(options.baseUrl), operation, params);
    const headers = new Headers(options.headers);
    const accept = acceptHeader(operation);
    if (accept && !headers.has("accept")) headers.set("accept", accept);
    const init: RequestInit = { method: operation.method, headers, signal };
    if (body !== undefined) {
      const content = operation.bodies?.find(
        ({ mediaType }) => (contentType ?? mediaType) === mediaType,
      );
      if (!content) throw new TypeError(`${operation.path} takes no ${contentType ?? "body"}`);
      const rename = (value: unknown): unknown => toWire(content.schema, value);
      const value =
        content.encoding === "jsonl" ? Array.from(body as unknown[], rename) : rename(body);
      Object.assign(init, writeBody(content, value, headers));
    }
    writeHeaders(headers, operation, params);
    return readReply(operation, await (options.fetch ?? fetch)(url, init));
  }

  const methods = Object.entries<Operation>(operations).map(([name, operation]) => [
    name,
    (call?: Call) => send(operation, call),
  ]);
  return Object.fromEntries(methods);
}
