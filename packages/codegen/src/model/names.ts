export { camelCase, snakeCase } from "@turnwire/validators/internal";

/** Keeps only ASCII letters and digits, so the result is safe in every language. */
export function pascalCase(text: string): string {
  return text
    .split(/[^A-Za-z0-9]+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}
