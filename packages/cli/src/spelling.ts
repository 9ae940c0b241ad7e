import type { Path } from "@turnwire/validators";

type Container = Record<string | number, unknown>;

export function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}

/** A path into a parsed value, with each key as `written`, the value before parsing, spells it. */
export function spellPath(path: Path, written: unknown): Path {
  let value = written;
  return path.map((key) => {
    const container = isContainer(value) ? value : {};
    const snake = String(key).replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const spelled = !Object.hasOwn(container, key) && Object.hasOwn(container, snake) ? snake : key;
    value = container[spelled];
    return spelled;
  });
}

/** Whether `written` is mostly snake_case, going by the keys that parsing had to rename. */
export function isSnakeCase(written: unknown, parsed: unknown): boolean {
  return snakeLead(written, parsed) > 0;
}

function snakeLead(written: unknown, parsed: unknown): number {
  // Opaque and unknown values come through parsing as they are, and say nothing about spelling.
  if (written === parsed || !isContainer(written) || !isContainer(parsed)) return 0;
  let lead = 0;
  for (const key of Object.keys(written)) {
    if (!Object.hasOwn(parsed, key)) lead += key.includes("_") ? 1 : 0;
    else lead += snakeLead(written[key], parsed[key]) - (/[A-Z]/.test(key) ? 1 : 0);
  }
  return lead;
}
