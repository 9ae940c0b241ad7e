// The string formats that generated code does not check with a regular expression of ajv-formats.

export function isDate(text: string): boolean {
  const [, year, month, day] = (/^(\d{4})-(\d\d)-(\d\d)$/.exec(text) ?? []).map(Number);
  if (year === undefined || !month || !day) return false;
  // The calendar repeats every 400 years, and `Date.UTC` reads years below 100 as 19xx.
  return month <= 12 && day <= new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
}

const TIME = /^(\d\d):(\d\d):(\d\d)(?:\.\d+)?(?:z|([+-])(\d\d)(?::?(\d\d))?)?$/i;
const MINUTES_IN_DAY = 1440;

/** A time whose offset from UTC may be left out. */
export function isIsoTime(text: string): boolean {
  const match = TIME.exec(text);
  if (!match) return false;
  const [hour = 0, minute = 0, second = 0, , offsetHours = 0, offsetMinutes = 0] = match
    .slice(1)
    .map((part) => Number(part ?? 0));
  if (offsetHours > 23 || offsetMinutes > 59 || hour > 23 || minute > 59) return false;
  const offset = (offsetHours * 60 + offsetMinutes) * (match[4] === "-" ? -1 : 1);
  const minuteInUtc = (hour * 60 + minute - offset + MINUTES_IN_DAY) % MINUTES_IN_DAY;
  // A leap second ends the last minute of a day in UTC.
  return second < 60 || (second === 60 && minuteInUtc === MINUTES_IN_DAY - 1);
}

export function isTime(text: string): boolean {
  return isIsoTime(text) && /[z+-]/i.test(text);
}

export function isIsoDateTime(text: string): boolean {
  return isDate(text.slice(0, 10)) && /[t\s]/i.test(text.charAt(10)) && isIsoTime(text.slice(11));
}

export function isDateTime(text: string): boolean {
  return isIsoDateTime(text) && isTime(text.slice(11));
}

const DURATION = /^-?P(?!$)(?:(?:0Y)?(?:0M)?(?:0D)?(?:T(?!$)(?:0H)?(?:0M)?(?:0S)?)?|0W)$/;

/** ISO 8601's, which unlike ajv-formats' may be negative or have fractions, as Python's do. */
export function isDuration(text: string): boolean {
  return DURATION.test(text.replace(/\d+(?:\.\d+)?/g, "0"));
}

/** Base64, with its padding. It may be wrapped in lines. */
export function isByte(text: string): boolean {
  const joined = text.replace(/\r?\n/g, "");
  return joined.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(joined);
}

/** A finite number that Python's `Decimal` can hold. */
export function isDecimal(text: string): boolean {
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,17})?$/i.test(text);
}

export function isRegex(text: string): boolean {
  try {
    new RegExp(text);
    // `\Z` is an anchor in other languages, which JavaScript would read as a letter.
    return !/[^\\]\\Z/.test(text);
  } catch {
    return false;
  }
}

/** Scheme, then an optional host in brackets, then the characters that RFC 3986 allows. */
const URI =
  /^[a-z][a-z\d+.-]*:(?![?#]|$)(?:\/\/?(?:[\w.~!$&'()*+,;=:%-]*@)?\[([^\]]*)\](?::\d*)?(?=[/?#]|$))?[\w.~!$&'()*+,;=:@%/?-]*(?:#[\w.~!$&'()*+,;=:@%/?-]*)?$/i;

export function isUri(text: string): boolean {
  const match = URI.exec(text);
  if (!match || /%(?![\da-f]{2})/i.test(text)) return false;
  return (
    match[1] === undefined ||
    /^v[\da-f]+\.[\w.~!$&'()*+,;=:-]+$/i.test(match[1]) ||
    isIpv6(match[1])
  );
}

export function isIpv6(text: string): boolean {
  const ipv4 = /(?<=:)(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)(?:\.(?!$)|$)){4}$/;
  const halves = text.replace(ipv4, "0:0").split("::");
  const groups = halves.flatMap((half) => (half === "" ? [] : half.split(":")));
  const hasRoom =
    halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return hasRoom && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}
