import { corpusRecords } from "#support/corpus";
import { assemble, FORMATS } from "./replies.js";

/** A format's recorded exchanges; none without the corpus. */
export const exchangesOf = (format) => corpusRecords(`traffic/${format}.jsonl`);

/** An exchange's reply as `value`, with its `deltas` if it was streamed. */
export function replyOf({ format, response, events, provider, model }) {
  const { fromResponse, fromStream } = FORMATS[format];
  const options = { provider, model };
  return response ? fromResponse(response, options) : assemble(fromStream, events, options);
}

/** The first of each group that has the same key. */
export const distinct = (list, keyOf) => [
  ...new Map(list.toReversed().map((each) => [JSON.stringify(keyOf(each)), each])).values(),
];
