import type { Context } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { ContextSchema } from "@turnwire/validators/chat";
import { isContainer } from "@turnwire/validators/internal";

/** Makes a function that spells a path into `context` as `written`, its unparsed source, does. */
export function pathSpeller(context: Context, written: unknown): (path: Path) => Path {
  let snakeContext: unknown;
  return (path) => {
    snakeContext ??= ContextSchema.toSnakeCase(context);
    let [camel, snake, source]: unknown[] = [context, snakeContext, written];
    return path.map((key) => {
      const snakeKey = renamedKey(key, camel, snake);
      const spelled = !has(source, key) && has(source, snakeKey) ? snakeKey : key;
      [camel, snake, source] = [at(camel, key), at(snake, snakeKey), at(source, spelled)];
      return spelled;
    });
  };
}

/** The mappers keep the order of keys, so a renamed key is found by its position. */
function renamedKey(key: string | number, camel: unknown, snake: unknown): string | number {
  if (has(snake, key) || !isContainer(camel) || !isContainer(snake)) return key;
  const position = Object.keys(camel)
    .filter((each) => camel[each] !== undefined)
    .indexOf(String(key));
  return Object.keys(snake)[position] ?? key;
}

function has(value: unknown, key: string | number): boolean {
  return isContainer(value) && Object.hasOwn(value, key);
}

function at(value: unknown, key: string | number): unknown {
  return isContainer(value) ? value[key] : undefined;
}

/** Whether `written` is mostly snake_case, going by the keys that parsing had to rename. */
export function isSnakeCase(written: unknown, parsed: unknown): boolean {
  return countSnakeOverCamel(written, parsed) > 0;
}

function countSnakeOverCamel(written: unknown, parsed: unknown): number {
  // Opaque and unknown values come through parsing as they are, and say nothing about spelling.
  if (written === parsed || !isContainer(written) || !isContainer(parsed)) return 0;
  let difference = 0;
  for (const key of Object.keys(written)) {
    if (!Object.hasOwn(parsed, key)) difference += key.includes("_") ? 1 : 0;
    else difference += countSnakeOverCamel(written[key], parsed[key]) - (/[A-Z]/.test(key) ? 1 : 0);
  }
  return difference;
}
