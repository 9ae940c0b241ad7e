export { type Exchange, fromSpanAttributes } from "./from-attributes.js";
export {
  type ExchangeInput,
  type SpanAttributes,
  type SpanOptions,
  toSpanAttributes,
} from "./to-attributes.js";
