import { unreachable } from "@turnwire/core/internal/unreachable";
import { asObject } from "@turnwire/validators/internal/json";
import { isMadeUp } from "../shared/call-ids.js";
import { entry, type JsonObject } from "../shared/json.js";
import type { File, OutgoingPart } from "../shared/outgoing.js";
import { withExtra } from "../shared/provider-data.js";
import { NO_SIGNATURE } from "./no-signature.js";

/** A call that came without an id goes back without one. Its result is then matched by order. */
export function writeId(id: string, takesId: boolean): JsonObject | undefined {
  return takesId && !isMadeUp(id) ? entry("id", id) : undefined;
}

/** `takesForeignIds` is false for the models that take only the ids that they issued. */
export function writePart(part: OutgoingPart, takesForeignIds = true): JsonObject {
  return withExtra(typedKeys(part, takesForeignIds), part.extra);
}

function typedKeys(part: OutgoingPart, takesForeignIds: boolean): JsonObject {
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
        part.thoughtSignature ?? (part.extra["~standInSignature"] ? NO_SIGNATURE : undefined);
      const functionCall = {
        ...writeId(part.id, takesForeignIds || part.own),
        name: part.name,
        args: part.arguments,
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
