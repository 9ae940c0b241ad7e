export type { Events, Requests, Responses } from "./body-types.js";
export { detectFormat } from "./detect.js";
export type { RecordingItem } from "./recordings/item.js";
export { type RecordingOptions, readRecording } from "./recordings/read-recording.js";
export type { FormatName } from "./shared/format.js";
export type { ToolNames, WrittenRequest, WrittenResponse } from "./shared/options.js";
export {
  type TranslateResponseOptions,
  type TranslateStreamOptions,
  translateResponse,
  translateStream,
} from "./translate.js";
export { type TranslateRequestOptions, translateRequest } from "./translate-request.js";
