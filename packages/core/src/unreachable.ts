/** Ends a `switch` that covers every kind. It stops compiling when a kind is added. */
export function unreachable(value: never): never {
  const { type, role } = Object(value) as { type?: unknown; role?: unknown };
  throw new TypeError(`unknown kind ${JSON.stringify(type ?? role ?? value)}`);
}
