// The string formats for which `--dialect pydantic` accepts more: whatever pydantic writes.
import { isIpv6, isIsoDateTime, isIsoTime, isUri } from "./formats.js";

declare const URL: { canParse(text: string): boolean };

export const isPydanticDateTime = isIsoDateTime;
export const isPydanticTime = isIsoTime;

/** pydantic's URLs follow the WHATWG standard, which leaves characters such as `|` unescaped. */
export function isPydanticUri(text: string): boolean {
  return isUri(text) || URL.canParse(text);
}

/** Letters beyond ASCII are allowed on both sides of the `@`. */
export function isPydanticEmail(text: string): boolean {
  return /^[^\s@]+@[^\s@]+$/.test(text) && text.slice(text.indexOf("@") + 2, -1).includes(".");
}

/** It may end in a zone, as `fe80::1%eth0` does. */
export function isPydanticIpv6(text: string): boolean {
  return isIpv6(text.replace(/%[^%]+$/, ""));
}

/** Python's syntax is not JavaScript's, so a pattern cannot be checked here. */
export function isPydanticRegex(): boolean {
  return true;
}

export const PYDANTIC_FORMATS: Record<string, (text: string) => boolean> = {
  "date-time": isPydanticDateTime,
  time: isPydanticTime,
  uri: isPydanticUri,
  email: isPydanticEmail,
  ipv6: isPydanticIpv6,
  regex: isPydanticRegex,
};
