import { asObject } from "@turnwire/validators/internal";
import {
  APIS,
  type FormatInfo,
  type ReplyReadingFormat,
  type ReplyWritingFormat,
  type RequestFormat,
  withInfo,
} from "../shared/format.js";
import { hasMessagesOf } from "../shared/message-marks.js";
import { toHttpShape } from "./bytes.js";
import { errorIn, writeError } from "./errors.js";
import { readRequest, readTools } from "./from-request.js";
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
  apis: APIS.bedrock,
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
  readTools,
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
  writeError,
  createEncoder,
});
