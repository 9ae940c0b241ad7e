/** The regular rule: `cacheRead` gives `cache_read`, and `baseURLPath` gives `base_url_path`. */
export function snakeCase(name: string): string {
  return name
    .replace(/([\p{Ll}\p{N}])(\p{Lu})/gu, "$1_$2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1_$2")
    .toLowerCase();
}

/** For a snake_case word: `cache_read` gives `cacheRead`, and `pass_at_1` gives `passAt1`. */
export function camelCase(name: string): string {
  return name.replace(/_(.)/gu, (_, letter: string) => letter.toUpperCase());
}
