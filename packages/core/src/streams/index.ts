export { type Assembler, createAssembler } from "./assemble.js";
export { checkOrder } from "./check-order.js";
export { fromSSE, toSSE } from "./sse.js";
export { StreamError, type StreamErrorCode } from "./stream-error.js";
export { toDeltas } from "./to-deltas.js";
export { toEvents } from "./to-events.js";
