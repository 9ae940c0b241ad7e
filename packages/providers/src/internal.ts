// What the other packages of this workspace use beyond the public API. It is not published.

export { frameEvent } from "./bedrock/event-stream.js";
export { EventStreamDecoder } from "./bedrock/from-event-stream.js";
export { FORMATS } from "./formats.js";
export type { OpenStream } from "./recordings/item.js";
export { RecordingReader } from "./recordings/read-recording.js";
export { fromBase64, toBase64 } from "./shared/files.js";
export type { SSEFormatName } from "./shared/framing.js";
export { SSE_FRAMINGS } from "./shared/framing.js";
export { SSEDecoder } from "./shared/from-bytes.js";
export { formatDataOf } from "./shared/provider-data.js";
export { readRequest } from "./shared/read/request.js";
export { StreamReader } from "./shared/read/stream.js";
export { CheckedStreamWriter } from "./shared/respond/to-stream.js";
export { writeRequest } from "./shared/write/plan.js";
export { StreamTranslator } from "./translate.js";
