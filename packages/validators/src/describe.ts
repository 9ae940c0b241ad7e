import type { Path } from "./issue.js";
import { typeOf } from "./json.js";

const SHOWN_CHARACTERS = 40;
const SHOWN_STEPS = 12;

/** Spells out what a terminal would act on: controls, line breaks and changes of direction. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Such as `content[1].mime_type`. The middle of a very long path is left out. */
export function formatPath(path: Path): string {
  const steps = path.map((key) => {
    const isPlain = typeof key === "string" && /^[A-Za-z_$][\w$]{0,63}$/.test(key);
    return isPlain ? `.${key}` : `[${describeValue(key)}]`;
  });
  if (steps.length > 2 * SHOWN_STEPS)
    steps.splice(SHOWN_STEPS, steps.length - 2 * SHOWN_STEPS, "…");
  return steps.join("").replace(/^\./, "");
}

/** Short, and safe to print. The contents of lists and objects are never shown. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return escapeControls(JSON.stringify(shorten(value)));
  if (typeof value === "bigint") return `${shorten(String(value))}n`;
  const isPlain = value == null || typeof value === "number" || typeof value === "boolean";
  return isPlain ? String(value) : describeType(typeOf(value));
}

function shorten(text: string): string {
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

export function describeType(type: string): string {
  if (type === "null" || type === "undefined") return type;
  return type === "array" ? "a list" : `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
}
