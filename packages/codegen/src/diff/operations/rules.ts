import type { Rule } from "../rules.js";

/** Here `backward` is about a deployed client's request, and `forward` about its reading of a reply. */
export const OPERATION_RULES = {
  "operation-added": { edit: "A path gets a method", breaks: [] },
  "operation-removed": { edit: "A path loses a method", breaks: ["backward", "source"] },
  "operation-renamed": { edit: "`operationId` changes", breaks: ["source"] },
  "security-tightened": {
    edit: "Credentials or scopes that were enough no longer are",
    breaks: ["backward"],
  },
  "security-loosened": { edit: "Other credentials, or fewer, are now enough", breaks: [] },
  "login-url-removed": {
    edit: "A scheme loses a flow of OAuth, or a URL of a flow or of OpenID Connect changes",
    breaks: ["backward"],
  },
  "login-url-added": { edit: "A scheme gains such a URL", breaks: [] },
  "server-added": {
    edit: "A base URL is added to `servers`, or by Swagger's `host`, `basePath` or `schemes`",
    breaks: [],
  },
  "server-removed": { edit: "Such a URL is removed", breaks: ["backward"] },

  "parameter-added": { edit: "An optional parameter is added", breaks: [] },
  "required-parameter-added": {
    edit: "A required parameter is added",
    breaks: ["backward", "source"],
  },
  "parameter-removed": { edit: "A parameter is removed", breaks: ["source"] },
  "parameter-renamed": { edit: "A path's placeholder gets another name", breaks: ["source"] },
  "parameter-probably-renamed": {
    edit: "A parameter is removed, and another with its name or its shape is added",
    breaks: ["backward"],
  },
  "parameter-made-required": {
    edit: "A parameter becomes required",
    breaks: ["backward", "source"],
  },
  "parameter-made-optional": { edit: "A parameter becomes optional", breaks: [] },
  "parameter-widened": {
    edit: "A parameter or its items become any string, or it becomes a list of what it was",
    breaks: ["source"],
  },
  "parameter-style-changed": {
    edit: "`style` or `explode` writes a parameter or a form's key differently",
    breaks: ["backward"],
  },

  "body-added": { edit: "A request gets an optional body", breaks: [] },
  "body-made-required": {
    edit: "A request's body is now required",
    breaks: ["backward", "source"],
  },
  "body-made-optional": { edit: "A request's body becomes optional", breaks: [] },
  "body-removed": { edit: "A request no longer has a body", breaks: ["backward", "source"] },
  "media-type-added": {
    edit: "A request or a reply gains a media type",
    breaks: [],
    also: { forward: "OLD asks for it, but only reads it with another status" },
  },
  "request-media-type-removed": { edit: "A request loses a media type", breaks: ["backward"] },
  "reply-media-type-removed": {
    edit: "A reply loses a media type",
    breaks: [],
    also: { forward: "it was not JSON, or something other than JSON takes its place" },
  },
  "event-form-changed": {
    edit: "A stream's item changes between an event's JSON, its text and the whole event",
    breaks: ["backward", "forward", "source"],
  },

  "status-added": {
    edit: "A reply with another status is added",
    breaks: [],
    also: { forward: "it is a success whose body does not fit OLD's first" },
  },
  "status-removed": {
    edit: "The reply with some status is removed",
    breaks: [],
    also: { forward: "it was a success, and another or none takes its place" },
  },
  "reply-header-added": { edit: "A reply gains a header", breaks: [] },
  "reply-header-removed": {
    edit: "A reply loses a header",
    breaks: [],
    also: { forward: "it was required" },
  },
  "reply-header-made-required": { edit: "A reply's header becomes required", breaks: [] },
  "reply-header-made-optional": { edit: "A reply's header becomes optional", breaks: ["forward"] },

  "hook-added": { edit: "A webhook or a callback is added", breaks: [] },
  "hook-removed": { edit: "A webhook or a callback is removed", breaks: ["forward"] },
  "hook-url-changed": {
    edit: "A callback's URL comes from another expression",
    breaks: ["forward"],
  },
  "hook-security-changed": {
    edit: "A hook may come without the credentials that it had",
    breaks: ["forward"],
  },
  "hook-body-made-optional": { edit: "A hook's body becomes optional", breaks: ["forward"] },
  "hook-status-removed": {
    edit: "A hook no longer takes an answer with some status",
    breaks: [],
    also: { backward: "it was a success, and no range takes its place" },
  },
} satisfies Record<string, Rule>;
