import { FILTERED } from "@turnwire/core/internal";
// Sorts a provider's error into a kind. The words are those of the vendors' SDKs and error guides.

import type { ErrorKind, ReplyError } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import { hash } from "../hash.js";
import { asList, type JsonObject } from "../json.js";

/** An error's `code`, `type`, `status` or exception name, in lower case and without underscores. */
const WORDS: [ErrorKind, RegExp][] = [
  ["context_window", /contextlength|contextwindow|exceedcontextsize/],
  ["quota", /insufficient(quota|balance)|billing|servicequota|usagelimitreached/],
  ["rate_limit", /ratelimit|resourceexhausted|throttling|toomanyrequests/],
  ["overloaded", /overloaded|unavailable|modelnotready|slowdown|insufficientsystemresource/],
  ["authentication", /authentica|invalidapikey|apikeyinvalid|unrecognizedclient|expiredtoken/],
  ["permission", /permission|accessdenied/],
  ["timeout", /timeout|deadlineexceeded/],
  ["content_filter", /contentfilter|policyviolation|biopolicy/],
  ["invalid_request", /^invalid|validation|notfound|toolarge|precondition|outofrange|conflict/],
];

const STATUSES: Record<number, ErrorKind> = {
  401: "authentication",
  402: "quota",
  403: "permission",
  408: "timeout",
  429: "rate_limit",
  503: "overloaded",
  504: "timeout",
  529: "overloaded",
};

/** Several providers give these errors a general code, and tell them apart only in the message. */
const PHRASES: [ErrorKind, RegExp][] = [
  [
    "context_window",
    /(prompt|input) (is )?too long|(\b|model_)context.(length|window|limit|size)/i,
  ],
  // Gemini, xAI, Z.ai, Kimi, Groq, Alibaba and OpenRouter, in that order.
  [
    "context_window",
    /maximum number of tokens allowed|maximum prompt length|prompt exceeds max length|exceeded model token limit|reduce the length of the messages|range of input length|maximum allowed input length/i,
  ],
  ["authentication", /API key not valid/i],
  ["content_filter", /content filtering policy/i],
  ["quota", /credit balance is too low/i],
  ["rate_limit", /\brate[ -]?limit|\brate_limit_(error|exceeded)|too many requests/i],
  ["overloaded", /overloaded/i],
];

/** `error` is the object that holds the message. `httpStatus` is the response's, if it is known. */
export function classifyError(error: JsonObject, message: string, httpStatus?: number): ReplyError {
  const details = asList(error.details).map(asObject);
  const words = [
    error.code,
    error.type,
    error.status,
    error.__type,
    ...details.map(({ reason }) => reason),
  ]
    .filter((word) => typeof word === "string")
    .map(plainWord);
  const status =
    [httpStatus, error.code, error.status, error.status_code].map(Number).find(isErrorStatus) ??
    (words.some((word) => word.includes("notfound")) ? 404 : undefined);
  const stated = [...words.map((word) => kindIn(WORDS, word)), status && STATUSES[status]];
  const isInvalid = stated.includes("invalid_request") || (status !== undefined && status < 500);
  const kind =
    stated.find((each): each is ErrorKind => Boolean(each) && each !== "invalid_request") ??
    kindIn(PHRASES, message) ??
    (isInvalid ? "invalid_request" : "server");
  // Google's `RetryInfo` has a duration such as "30s".
  const retryAfterMs = details
    .map(({ retryDelay }) => (typeof retryDelay === "string" ? Number.parseFloat(retryDelay) : -1))
    .map((seconds) => Math.round(seconds * 1000))
    .find((delay) => Number.isSafeInteger(delay) && delay >= 0);
  return { kind, ...(status && { status }), ...(retryAfterMs !== undefined && { retryAfterMs }) };
}

/** For a reply that failed with a stop reason, or with no word at all. */
export function classifyStopReason(raw: string): ReplyError {
  const kind = FILTERED.test(raw) ? "content_filter" : kindIn(WORDS, plainWord(raw));
  return { kind: kind ?? "server" };
}

/** Stored beside an error's body, to show whether the typed fields were edited since. */
export function errorDigest(message: string, kind: ErrorKind): string {
  return hash(`${kind} ${message}`);
}

export function isErrorStatus(status: number | undefined): status is number {
  return status !== undefined && Number.isInteger(status) && status >= 400 && status < 600;
}

function kindIn(table: [ErrorKind, RegExp][], text: string): ErrorKind | undefined {
  return table.find(([, pattern]) => pattern.test(text))?.[0];
}

function plainWord(word: string): string {
  return word.toLowerCase().replaceAll("_", "");
}
