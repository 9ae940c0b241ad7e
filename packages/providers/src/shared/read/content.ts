import type { UserContentItem } from "@turnwire/types/chat";
import { describeValue } from "@turnwire/validators/internal";
import type { Field } from "./field.js";

/** Content that is a string, or a list of parts which `readPart` reads. */
export function readContent(
  content: Field,
  readPart: (part: Field) => UserContentItem[],
): UserContentItem[] {
  if (typeof content.value !== "string") return content.items().flatMap(readPart);
  return [{ type: "text", text: content.value }];
}

/** Like `readContent`, for a user message, where a string stays one. */
export function readUserContent(
  content: Field,
  readPart: (part: Field) => UserContentItem[],
): string | UserContentItem[] {
  return typeof content.value === "string" ? content.value : readContent(content, readPart);
}

/** A part of the form `{ type, text }`. */
export function readTextPart(part: Field): UserContentItem[] {
  part.loseOtherKeys(["type", "text"]);
  return [{ type: "text", text: part.get("text").string() }];
}

export function refuseRole(role: Field, roles: string): never {
  return role.fail("invalid_value", `expected ${roles}, got ${describeValue(role.value)}`);
}
