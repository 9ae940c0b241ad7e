import { fullFormats } from "ajv-formats/dist/formats.js";

/** Whether ajv-formats checks strings of this format. Any other format is documentation. */
export function isCheckedFormat(name: string): boolean {
  if (!Object.hasOwn(fullFormats, name)) return false;
  const format = fullFormats[name as keyof typeof fullFormats];
  return format !== true && Object(format).type !== "number";
}

/** ajv-formats' regular expression for a format. The runtime has a function for the others. */
export function formatExpression(name: string): RegExp | undefined {
  const format: unknown = Object(fullFormats)[name];
  return format instanceof RegExp ? format : undefined;
}
