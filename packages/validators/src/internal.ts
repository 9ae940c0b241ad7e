// For the other workspace packages. The published package has no path to this file.
export { depthIssue, findTooDeep } from "./depth.js";
export { describeType, describeValue, escapeControls, formatPath } from "./describe.js";
export { jsonSchemaFromDescriptor } from "./descriptor-json-schema.js";
export { createIssue, createProblem } from "./issue.js";
export { getOwn, isRecord, sameJson, setOwn, textLength, typeOf } from "./json.js";
export { camelCase, snakeCase } from "./key-case.js";
export { MAX_DEPTH, MAX_ISSUES } from "./limits.js";
export { nearest } from "./nearest.js";
