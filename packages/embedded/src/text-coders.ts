// QuickJS lacks these globals, so the build injects them.
export { TextDecoder, TextEncoder } from "@exodus/bytes/encoding-lite.js";
