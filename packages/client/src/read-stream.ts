import { parseJson, ValidationError } from "@turnwire/validators";
import { createIssue } from "@turnwire/validators/internal";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { parseJsonOrText } from "./any-json.js";
import type { AnySchema, Content } from "./operation.js";

/** Characters in one event or line. */
const MAX_ITEM_LENGTH = 64 * 1024 * 1024;

/** How OpenAI and the servers that follow it end a stream of JSON. */
const DONE = "[DONE]";

/** The items of a `text/event-stream`. Without a schema, each is its data, parsed if that is JSON. */
export async function* readEvents(
  response: Response,
  schema: AnySchema | undefined,
  item: Content["item"] = "json",
): AsyncGenerator<unknown> {
  for await (const { data, event, id } of eventsOf(response)) {
    if (item === "text") yield schema?.parse(data);
    else if (item === "event")
      yield schema?.parse({ data, ...(event && { event }), ...(id && { id }) });
    else if (data === DONE) return;
    else if (data !== "") yield schema ? parseJson(schema, data) : parseJsonOrText(data);
  }
}

export async function* readJsonLines(
  response: Response,
  schema: AnySchema,
): AsyncGenerator<unknown> {
  let line = "";
  for await (const text of textOf(response, "\n")) {
    const [first = "", ...others] = text.split("\n");
    line += first;
    if (line.length > MAX_ITEM_LENGTH) refuseLongItem();
    for (const next of others) {
      // `application/json-seq` starts each record with this separator.
      const json = line.replace("\u001e", "").trim();
      if (json !== "") yield parseJson(schema, json);
      line = next;
    }
  }
}

async function* eventsOf(response: Response): AsyncGenerator<EventSourceMessage> {
  const events: EventSourceMessage[] = [];
  const parser = createParser({
    maxBufferSize: MAX_ITEM_LENGTH,
    onEvent: (event) => events.push(event),
    onError: ({ type }) => type === "max-buffer-size-exceeded" && refuseLongItem(),
  });
  for await (const text of textOf(response, "\n\n")) {
    parser.feed(text);
    yield* events.splice(0);
  }
}

/** The body's text, then `ending`, so that a last item without one is read and not dropped. */
async function* textOf({ body }: Response, ending: string): AsyncGenerator<string> {
  if (!body) return;
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      yield decoder.decode(next.value, { stream: true });
    }
    yield decoder.decode() + ending;
  } finally {
    // Leaving the loop early closes the connection.
    await reader.cancel();
  }
}

function refuseLongItem(): never {
  const detail = `an item of the stream is past the limit of ${MAX_ITEM_LENGTH} characters`;
  throw new ValidationError([createIssue("limit_exceeded", [], detail)]);
}
