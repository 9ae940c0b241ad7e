import { snakeCase } from "@turnwire/validators/internal";

export { camelCase, snakeCase } from "@turnwire/validators/internal";

/** Keeps only ASCII letters and digits, so the result is safe in every language. */
export function pascalCase(text: string): string {
  return text
    .split(/[^A-Za-z0-9]+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}

/** Before a number, or between a number and a lone letter, camelCase hides whether `_` stood. */
const UNCERTAIN_GAP = /(?<=\p{Ll})(?=\d)|(?<=\d)_(?=\p{Ll}(?!\p{Ll}))/u;
const MAX_MIXED_GAPS = 3;

/** The snake_case words that pydantic's `to_camel` or `to_snake` pairs with a camelCase word. */
export function snakeCases(word: string): string[] {
  const parts = snakeCase(word).split(UNCERTAIN_GAP);
  const [first = "", ...others] = parts;
  if (others.length > MAX_MIXED_GAPS) return [parts.join(""), parts.join("_")];
  return others.reduce(
    (starts, part) => starts.flatMap((start) => [start + part, `${start}_${part}`]),
    [first],
  );
}
