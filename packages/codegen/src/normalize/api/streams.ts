import type { Encoding, MediaFormat } from "../../model/operation.js";
import type { Located } from "../documents.js";
import { type ApiReader, at, fieldsOf } from "./api-reader.js";

const EVENT_KEYS = ["data", "event", "id", "retry"];

interface StreamItems {
  /** An item fits one of these schemas. */
  places: Located[];
  item: MediaFormat["item"];
}

/** What one item of an event stream or of JSON Lines is. */
export function streamItems(api: ApiReader, holder: Located, encoding: Encoding): StreamItems {
  const [itemSchema, whole] = [at(holder, "itemSchema"), at(holder, "schema")];
  const stated = api.peek(whole);
  // `schema` is the whole stream in OpenAPI 3.2, but earlier documents use it for one item.
  const fromWhole = fieldsOf(stated).type === "array" ? at(stated, "items") : whole;
  const schema = itemSchema.value === undefined ? fromWhole : itemSchema;
  const isText = fieldsOf(api.peek(schema)).type === "string";
  if (encoding === "jsonl") {
    const isBytes = isText && schema === whole;
    return { places: isBytes ? [] : [schema], item: undefined };
  }
  if (schema !== itemSchema || !isWholeEvent(api, schema)) {
    return { places: [schema], item: isText ? "text" : "json" };
  }
  const payloads = payloadsOf(api, schema);
  return payloads ? { places: payloads, item: "json" } : { places: [schema], item: "event" };
}

/** OpenAPI 3.2 describes an event with its fields, and its JSON in `data`'s `contentSchema`. */
function isWholeEvent(api: ApiReader, schema: Located): boolean {
  const keys = [api.peek(schema), ...membersOf(api, schema)].flatMap((each) =>
    Object.keys(fieldsOf(at(each, "properties"))),
  );
  return keys.includes("data") && keys.every((key) => EVENT_KEYS.includes(key));
}

/** The schemas of the events' JSON, unless some kind of event has plain text. */
function payloadsOf(api: ApiReader, schema: Located): Located[] | undefined {
  const payloadOf = (event: Located): Located | undefined => {
    const data = at(at(event, "properties"), "data");
    const stated = api.peek(data);
    const { type = "string", contentSchema, properties } = fieldsOf(stated);
    if (contentSchema !== undefined) return at(stated, "contentSchema");
    return properties || type === "object" || type === "array" ? data : undefined;
  };
  const [own, members] = [payloadOf(api.peek(schema)), membersOf(api, schema).map(payloadOf)];
  if (own) return [own];
  return members.length > 0 && members.every((each) => each !== undefined) ? members : undefined;
}

function membersOf(api: ApiReader, schema: Located): Located[] {
  const lists = ["oneOf", "anyOf"].map((keyword) => at(api.peek(schema), keyword));
  return lists.flatMap((list) => api.items(list)).map((member) => api.peek(member));
}
