import { snakeCase } from "@turnwire/validators/internal";

/** Holds only names that the readers ask for, so it stays small. */
const protoNames = /* @__PURE__ */ new Map<string, string>();

/** Protobuf's JSON takes a field under its camelCase name, or under the one in the `.proto` file. */
export function protoName(name: string): string {
  let snake = protoNames.get(name);
  if (snake === undefined) {
    snake = snakeCase(name);
    protoNames.set(name, snake);
  }
  return snake;
}

/** Protobuf's JSON name for a field. Unlike `camelCase`, it leaves a key such as `_id` as it is. */
export function protoJsonName(key: string): string {
  if (!key.includes("_")) return key;
  return key.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
