import { parseJsonExact, stringifyArguments, unreachable } from "@turnwire/core/internal";
import { asObject } from "@turnwire/validators/internal";
import { isMadeUp } from "../shared/call-ids.js";
import { entry, type JsonObject } from "../shared/json.js";
import type { File, PreparedPart } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import { NO_SIGNATURE } from "./no-signature.js";

/** A call that came without an id goes back without one. Its result is then matched by order. */
export function writeId(id: string, takesId: boolean): JsonObject | undefined {
  return takesId && !isMadeUp(id) ? entry("id", id) : undefined;
}

/** `takesForeignIds` is false for the models that take only the ids that they issued. */
export function writePart(part: PreparedPart, takesForeignIds = true): JsonObject {
  return withKeptKeys(typedKeys(part, takesForeignIds), part.formatData);
}

function typedKeys(part: PreparedPart, takesForeignIds: boolean): JsonObject {
  switch (part.type) {
    case "text":
      return { text: part.text, ...entry("thoughtSignature", part.textSignature) };
    case "thinking":
      return {
        text: part.thinking,
        thought: true,
        ...entry("thoughtSignature", part.thinkingSignature),
      };
    case "toolCall": {
      const signature =
        part.thoughtSignature ?? (part.formatData["~standInSignature"] ? NO_SIGNATURE : undefined);
      const functionCall = {
        name: part.name,
        ...writeId(part.id, takesForeignIds || part.own),
        // The digits of a long number are noted on the object, for `toSSE` to write.
        args: part.argumentsText ? parseJsonExact(stringifyArguments(part)) : part.arguments,
      };
      return { functionCall, ...entry("thoughtSignature", signature) };
    }
    case "file":
      return writeFile(part);
    case "provider":
      return asObject(part.data);
    default:
      return unreachable(part);
  }
}

function writeFile({ mimeType, name, data, url, fileId }: File): JsonObject {
  const labels = {
    ...entry("mimeType", mimeType?.endsWith("/*") ? typeOfUrl(url) : mimeType),
    ...entry("displayName", name),
  };
  return data === undefined
    ? { fileData: { ...labels, fileUri: fileId ?? url } }
    : { inlineData: { ...labels, data } };
}

/** Other formats name only the kind of what a URL refers to, such as `image/*`. */
function typeOfUrl(url = ""): string | undefined {
  const ending = /\.(png|jpe?g|webp|heic|heif)(?:[?#]|$)/i.exec(url)?.[1]?.toLowerCase();
  return ending && `image/${ending.replace("jpg", "jpeg")}`;
}
