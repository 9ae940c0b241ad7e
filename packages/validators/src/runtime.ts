// What generated validators call. Users commit such code, so nothing here may ever be removed.
export { atLeast, atMost, lessThan, matching, moreThan } from "./bounds.js";
export { defineSchema } from "./define-schema.js";
export { depthIssue } from "./depth.js";
export { type Fields, getOwn, isRecord, setOwn, textLength } from "./json.js";
export type { Outline } from "./outline.js";
export {
  agree,
  agreeUnlessNull,
  mapItems,
  mapValues,
  put,
  takeUnknown,
  type UnknownKeys,
  unchanged,
} from "./read.js";
export type { Schema } from "./schema.js";
