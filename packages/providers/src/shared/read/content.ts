import type { ProviderPart, UserContentItem } from "@turnwire/types/chat";
import { describeValue } from "@turnwire/validators/internal";
import type { FormatName } from "../format.js";
import type { Field } from "./field.js";

/** A part of a user's message, of instructions or of a tool's result. */
export type InputPart = UserContentItem;

/** What a reader expects where it has taken a string already. */
export const TEXT_OR_LIST = "a string or a list";

/** Content that is a string, which stays one, or a list of parts that `readPart` reads. */
export function readContent(
  content: Field,
  readPart: (part: Field) => InputPart,
): string | InputPart[] {
  return typeof content.value === "string"
    ? content.string()
    : content.items(TEXT_OR_LIST).map(readPart);
}

export function asParts(content: string | InputPart[]): InputPart[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** A block of a kind that only its format understands, as it came. */
export function providerPart(format: FormatName, kind: string, block: Field): ProviderPart {
  return { type: "provider", format, kind, data: block.object() };
}

export function refuseRole(role: Field, roles: string): never {
  return role.fail("invalid_value", `expected ${roles}, got ${describeValue(role.value)}`);
}
