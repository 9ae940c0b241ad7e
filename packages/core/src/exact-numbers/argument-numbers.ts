import type { Message } from "@turnwire/types/chat";
import { hasNumberTexts, noteNumbers, stringifyExact } from "@turnwire/validators/internal";
import { parseArguments } from "../messages/arguments.js";

/**
 * Notes on each call's arguments the digits of its `argumentsText`. Arguments that the file gives
 * with other digits have been edited, and then the text is removed as out of date.
 */
export function noteArgumentNumbers(messages: readonly Message[]): void {
  for (const message of messages) {
    for (const call of message.role === "assistant" ? message.content : []) {
      if (call.type !== "toolCall" || !call.argumentsText) continue;
      const given = hasNumberTexts(call.arguments) ? stringifyExact(call.arguments) : undefined;
      const target = given ? parseArguments(call.argumentsText).arguments : call.arguments;
      noteNumbers(call.argumentsText, target);
      if (given && stringifyExact(target) !== given) delete call.argumentsText;
    }
  }
}
