// `turnwire/client`: what a generated client calls. Users commit such code, so nothing here may be
// removed or changed.
export { ApiError } from "./api-error.js";
export { type CallOptions, type ClientOptions, createClient } from "./create-client.js";
export type { Bytes, Operation, WithFiles } from "./operation.js";
