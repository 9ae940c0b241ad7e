import { escapeControls, stringifyExact } from "@turnwire/validators/internal";

/** As `escapeControls`, but newlines and tabs stay. */
export function escapeLines(text: string): string {
  return text.replace(/[^\n\t]+/g, escapeControls);
}

/** JSON that is safe to print, and whose numbers have the digits that they were read with. */
export function toJson(value: unknown, indent = ""): string {
  // `JSON.stringify` leaves DEL, the C1 controls and the bidi overrides unescaped.
  return escapeLines(stringifyExact(value, indent));
}

/** `1,693`. `toLocaleString` would load locale data, which takes longer than most runs. */
export function formatCount(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 record`, `1,693 records`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(amount)} ${amount === 1 ? noun : plural}`;
}

/** `2 label, 1 usage`: how often each name occurs. */
export function tally(names: Iterable<string>): string {
  const amounts = new Map<string, number>();
  for (const name of names) amounts.set(name, (amounts.get(name) ?? 0) + 1);
  return Array.from(amounts, ([name, amount]) => `${amount} ${name}`).join(", ");
}
