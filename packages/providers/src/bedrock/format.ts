import { asObject } from "@turnwire/validators/internal/json";
import {
  type FormatInfo,
  type ReplyReadingFormat,
  type ReplyWritingFormat,
  type RequestFormat,
  wholeFormat,
  withInfo,
} from "../shared/format.js";
import type { JsonObject } from "../shared/json.js";
import { hasMessagesOf } from "../shared/message-marks.js";
import { toHttpShape } from "./bytes.js";
import { readRequest } from "./from-request.js";
import { readResponse } from "./from-response.js";
import { createDecoder } from "./from-stream.js";
import { memberOf } from "./member.js";
import { listSettings } from "./settings.js";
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

const INFO: FormatInfo = {
  name: "bedrock",
  title: "Bedrock Converse",
  apis: ["bedrock-converse-stream"],
  provider: "amazon-bedrock",
  // A prompt that is stored at Bedrock needs no messages.
  isRequest: (body) => hasMessagesOf("bedrock", body) || body.promptVariables !== undefined,
  isResponse: ({ output }) => asObject(output).message !== undefined,
  isEvent(event) {
    const name = memberOf(event);
    return EVENT_NAMES.includes(name) && Boolean(event[name]);
  },
  toHttpShape,
};

export const REQUESTS = /* @__PURE__ */ withInfo<RequestFormat>(INFO, {
  readRequest,
  settings: /* @__PURE__ */ listSettings(),
  requestRules,
  writeRequest,
});

export const REPLY_READING = /* @__PURE__ */ withInfo<ReplyReadingFormat>(INFO, {
  errorIn,
  watchReplies(): (event: unknown) => boolean {
    let starts = 0;
    return (event) => asObject(event).messageStart !== undefined && ++starts > 1;
  },
  readResponse,
  createDecoder,
});

export const REPLY_WRITING = /* @__PURE__ */ withInfo<ReplyWritingFormat>(INFO, {
  replyRules: REPLY_RULES,
  writeResponse,
  writeError: (message) => ({ message }),
  createEncoder,
});

export const BEDROCK = /* @__PURE__ */ wholeFormat(REQUESTS, REPLY_READING, REPLY_WRITING);

/** An error body is `{ message }`, and an error event `{ throttlingException: { message } }`. */
function errorIn(body: JsonObject): string | undefined {
  const name = memberOf(body);
  if (name.endsWith("Exception")) {
    const { message } = asObject(body[name]);
    return typeof message === "string" ? message : name;
  }
  const message = body.message ?? body.Message;
  return typeof message === "string" &&
    Object.keys(body).every((key) =>
      /^(message|__type|resourceName|originalStatusCode)$/i.test(key),
    )
    ? message
    : undefined;
}
