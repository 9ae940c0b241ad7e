// For the command. The published package has no path to this file.
export { FORMATS } from "./formats.js";
export { extraOf } from "./shared/provider-data.js";
export { writeRequest } from "./shared/write/plan.js";
