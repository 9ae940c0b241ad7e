import { fullFormats } from "ajv-formats/dist/formats.js";

/** Whether this is `decimal`, or a format of strings in ajv-formats. Any other is documentation. */
export function isCheckedFormat(name: string): boolean {
  if (name === "decimal") return true;
  if (!Object.hasOwn(fullFormats, name)) return false;
  const format = fullFormats[name as keyof typeof fullFormats];
  return format !== true && Object(format).type !== "number";
}

/** ajv-formats' regular expression for a format. The runtime has a function for the others. */
export function formatExpression(name: string): RegExp | undefined {
  const format: unknown = Object(fullFormats)[name];
  return format instanceof RegExp ? format : undefined;
}
