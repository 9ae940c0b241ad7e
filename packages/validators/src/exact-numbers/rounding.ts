/** A double holds any number of at most 15 digits whose exponent has at most two. */
export const LONG_NUMBER = /[\d.]{16}|[eE][+-]?\d{3}/;

/** Whether `JSON.parse` changes the value of any number in this valid JSON text. */
export function hasRoundedNumber(json: string): boolean {
  if (!LONG_NUMBER.test(json)) return false;
  const outsideStrings = json.replace(/\\./g, "").replace(/"[^"]*"/g, "");
  return outsideStrings.match(/\d[\d.eE+-]*/g)?.some(isRounded) ?? false;
}

/** Whether a JSON number, parsed and written again, has another value. */
export function isRounded(literal: string): boolean {
  if (!LONG_NUMBER.test(literal)) return false;
  const value = Number(literal);
  return !Number.isFinite(value) || normalize(literal) !== normalize(String(value));
}

/** One spelling for each decimal value: its significant digits and its exponent. */
function normalize(literal: string): string {
  const [mantissa = "", exponent = "0"] = literal.toLowerCase().split("e");
  const [whole = "", fraction = ""] = mantissa.split(".");
  const digits = whole + fraction;
  const start = digits.search(/[1-9]/);
  if (start < 0) return "0";
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return `${digits.slice(start, end)}e${Number(exponent) + whole.length - start}`;
}
