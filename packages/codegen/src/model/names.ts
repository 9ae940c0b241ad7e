/** The regular rule: `cacheRead` gives `cache_read`, and `baseURLPath` gives `base_url_path`. */
export function snakeCase(name: string): string {
  return name
    .replace(/([\p{Ll}\p{N}])(\p{Lu})/gu, "$1_$2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1_$2")
    .toLowerCase();
}

/** Keeps only ASCII letters and digits, so the result is safe in every language. */
export function pascalCase(text: string): string {
  return text
    .split(/[^A-Za-z0-9]+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}

/** For a snake_case word: `cache_read` gives `cacheRead`, and `pass_at_1` gives `passAt1`. */
export function camelCase(name: string): string {
  return name.replace(/_(.)/gu, (_, letter: string) => letter.toUpperCase());
}
