/** Bytes in one schema file. */
export const MAX_FILE_BYTES = 50_000_000;

/** Values in one file, with YAML's aliases expanded. */
export const MAX_VALUES = 5_000_000;

/** Lists and objects inside one another in a file, and links in a chain of `$ref` or `allOf`. */
export const MAX_NESTING = 200;

/** Named types in one run, inline objects included. */
export const MAX_TYPES = 50_000;
