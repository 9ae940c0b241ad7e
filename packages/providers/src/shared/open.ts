/** An object of a body. Beside its typed keys it has those that `providerData` gave it. */
export type Open<Keys> = Keys & { [key: string]: unknown };

/** A JSON Schema, or other JSON of the caller's own. */
export type Schema = Record<string, unknown>;
