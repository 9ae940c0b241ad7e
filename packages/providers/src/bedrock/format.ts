import type { Format } from "../shared/format.js";
import { asObject, type JsonObject } from "../shared/json.js";
import { hasMessagesOf } from "../shared/message-marks.js";
import { toHttpShape } from "./bytes.js";
import { readRequest } from "./from-request.js";
import { readResponse } from "./from-response.js";
import { createDecoder } from "./from-stream.js";
import { SETTINGS } from "./settings.js";
import { requestRules, writeRequest } from "./to-request.js";
import { createEncoder, REPLY_RULES, writeResponse } from "./to-response.js";

const EVENT_NAMES = [
  "contentBlockDelta",
  "contentBlockStart",
  "contentBlockStop",
  "messageStart",
  "messageStop",
  "metadata",
];

export const BEDROCK: Format = {
  name: "bedrock",
  title: "Bedrock Converse",
  apis: ["bedrock-converse-stream"],
  provider: "amazon-bedrock",
  // A prompt that is stored at Bedrock needs no messages.
  isRequest: (body) => hasMessagesOf("bedrock", body) || body.promptVariables !== undefined,
  isResponse: ({ output }) => asObject(output).message !== undefined,
  isEvent: (event) => EVENT_NAMES.some((name) => event[name]) && Object.keys(event).length === 1,
  errorIn,
  watchReplies(): (event: unknown) => boolean {
    let starts = 0;
    return (event) => asObject(event).messageStart !== undefined && ++starts > 1;
  },
  toHttpShape,
  readRequest,
  readResponse,
  createDecoder,
  settings: SETTINGS,
  requestRules,
  writeRequest,
  replyRules: REPLY_RULES,
  writeResponse,
  writeError: (message) => ({ message }),
  createEncoder,
};

/** An error body is `{ message }`, and an error event `{ throttlingException: { message } }`. */
function errorIn(body: JsonObject): string | undefined {
  const keys = Object.keys(body);
  const [name = ""] = keys;
  if (keys.length === 1 && name.endsWith("Exception")) {
    const { message } = asObject(body[name]);
    return typeof message === "string" ? message : name;
  }
  const message = body.message ?? body.Message;
  return typeof message === "string" &&
    keys.every((key) => /^(message|__type|resourceName|originalStatusCode)$/i.test(key))
    ? message
    : undefined;
}
