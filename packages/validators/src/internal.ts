// What the workspace's other packages share with the runtime. The published package has no such
// path. The generator imports it too, so nothing here may lead to generated code.
export { DIALECT_ADVICE } from "./bounds.js";
export { isMultipleOf } from "./decimal.js";
export { defineSchema } from "./define-schema.js";
export { checkDepth, depthIssue, findTooDeep } from "./depth.js";
export { describeType, describeValue, escapeControls, formatPath } from "./describe.js";
export { jsonSchemaFromDescriptor } from "./descriptor-json-schema.js";
export { carryNumbers } from "./exact-numbers/carry-numbers.js";
export { noteNumber, noteNumbers } from "./exact-numbers/note-numbers.js";
export { hasNumberTexts, isContainer, numberText } from "./exact-numbers/number-texts.js";
export { hasRoundedNumber, isRounded, LONG_NUMBER } from "./exact-numbers/rounding.js";
export { stringifyExact } from "./exact-numbers/stringify-exact.js";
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
export { createIssue, createProblem } from "./issue.js";
export {
  asObject,
  getOwn,
  hasNoDuplicates,
  isRecord,
  sameJson,
  setOwn,
  textLength,
  typeOf,
} from "./json.js";
export { camelCase, snakeCase } from "./key-case.js";
export { MAX_DEPTH, MAX_ISSUES } from "./limits.js";
export { nearest } from "./nearest.js";
export { PYDANTIC_FORMATS } from "./pydantic-formats.js";
