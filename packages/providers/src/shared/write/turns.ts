import type {
  AssistantContentItem,
  ImageContent,
  TextContent,
  ThinkingContent,
  UserContentItem,
} from "@turnwire/types/chat";
import type { MarkedCall } from "./admit.js";

/** Stand where a provider refuses to have nothing. */
export const NO_OUTPUT = "(no output)";
export const NO_MESSAGE = "(continue)";
export const SEE_IMAGES = "(see the images that follow)";

/** A call with a legal `id` and `name`. */
export type Call = MarkedCall & { storedId: string };

export interface Result {
  call: Call;
  /** Never empty. */
  content: UserContentItem[];
  isError: boolean;
}

export interface ReplyTurn {
  role: "assistant";
  content: (TextContent | ThinkingContent | Call)[];
  /** One for each call, in the order of the calls. */
  results: Result[];
}

/** A message that is ready to send: not empty, and with no blank text unless it is signed. */
export type Turn =
  { role: "system"; text: string } | { role: "user"; content: UserContentItem[] } | ReplyTurn;

/**
 * Drops blank text.
 * White space between two pieces of text moves to the second, to keep them apart.
 */
export function withoutBlanks<Item extends AssistantContentItem | UserContentItem>(
  content: readonly Item[],
): Item[] {
  const kept: Item[] = [];
  let gap = "";
  for (const item of content) {
    const isPlainText = item.type === "text" && !item.textSignature;
    if (isPlainText && !item.text.trim()) {
      if (kept.at(-1)?.type === "text") gap += item.text;
      continue;
    }
    kept.push(isPlainText && gap ? { ...item, text: gap + item.text } : item);
    gap = "";
  }
  return kept;
}

/** A result's text, for the formats that take it as one string. */
export function textOf({ content }: Result): string {
  return content.flatMap((item) => (item.type === "text" ? item.text : [])).join("\n");
}

export function imagesOf({ content }: Result): ImageContent[] {
  return content.filter((item) => item.type === "image");
}

/** A result's images under a caption, for where they must travel outside the result. */
export function captionedImages(result: Result): UserContentItem[] {
  const images = imagesOf(result);
  const caption = `Images from the result of ${result.call.name}:`;
  return images.length > 0 ? [{ type: "text", text: caption }, ...images] : [];
}

/** Joins neighbours of one role, and drops entries that have no parts. */
export function alternate<Role, Part>(entries: [Role, Part[]][]): [Role, Part[]][] {
  const joined: [Role, Part[]][] = [];
  for (const [role, parts] of entries) {
    const last = joined.at(-1);
    if (last?.[0] === role) for (const part of parts) last[1].push(part);
    else if (parts.length > 0) joined.push([role, [...parts]]);
  }
  return joined;
}
