// `turnwire/runtime/v2`: what generated code calls. Users commit such code, so nothing here may be
// removed or changed.
export { toBigint, withoutBigints } from "./bigints.js";
export {
  atLeast,
  atMost,
  dateTime,
  exactInteger,
  hasFormat,
  lessThan,
  matching,
  moreThan,
  multipleOf,
  safeInteger,
  uniqueItems,
} from "./bounds.js";
export { type Choice, isChoice, readChoice, renameChoice } from "./choice.js";
export { accepts } from "./codec.js";
export { isMultipleOf } from "./decimal.js";
export { defineSchema } from "./define-schema.js";
export { depthIssue } from "./depth.js";
export { bothCases, type Descriptor } from "./descriptor.js";
export { type Entries, hasValidEntries, readEntry, renameEntry } from "./entries.js";
export { type AjvError, explainCheck } from "./explain-check.js";
export { describeChoice } from "./explain-choice.js";
export {
  isByte,
  isDate,
  isDateTime,
  isDecimal,
  isDuration,
  isIsoDateTime,
  isIsoTime,
  isRegex,
  isTime,
  isUri,
} from "./formats.js";
export {
  type Fields,
  getOwn,
  hasNoDuplicates,
  isRecord,
  sameJson,
  setOwn,
  textLength,
} from "./json.js";
export {
  isPydanticDateTime,
  isPydanticEmail,
  isPydanticIpv6,
  isPydanticRegex,
  isPydanticTime,
  isPydanticUri,
} from "./pydantic-formats.js";
export {
  mapItems,
  mapTuple,
  mapValues,
  mergeSpellings,
  mergeSpellingsSkippingNull,
  putKey,
  takeUnknown,
  type UnknownKeys,
  unchanged,
} from "./read.js";
export type { Schema } from "./schema.js";
export {
  type JsonSchemaPart,
  type SchemaWithJsonSchema,
  withJsonSchema,
} from "./with-json-schema.js";
