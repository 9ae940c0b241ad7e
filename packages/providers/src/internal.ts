// For the command. The published package has no path to this file.
export { type BodyKind, detectBody } from "./detect.js";
export { FORMATS } from "./formats.js";
export type { Format } from "./shared/format.js";
export { readRequest } from "./shared/read/request.js";
export { errorIn, readResponse } from "./shared/read/response.js";
export { StreamReader } from "./shared/read/stream.js";
export { writeRequest } from "./shared/write/plan.js";
export { StreamTranslator } from "./translate.js";
