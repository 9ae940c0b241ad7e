// `@google/genai` takes one `config`, where the HTTP body has `generationConfig` and top-level keys.
import { asObject, isRecord } from "@turnwire/validators/internal";
import { isEmpty, type JsonObject } from "../shared/json.js";
import { protoJsonName } from "./proto-names.js";
import type { SdkRequest } from "./request.js";

/** The keys of `config` that are not part of `generationConfig`. */
const TOP_LEVEL = [
  "cacheControl",
  "cachedContent",
  "continuationToken",
  "labels",
  "modelArmorConfig",
  "outputConfig",
  "safetySettings",
  "serviceTier",
  "store",
  "systemInstruction",
  "toolConfig",
  "tools",
];
/** These steer the SDK itself, and are never sent. */
const CLIENT_KEYS = [
  "abortSignal",
  "automaticContinuation",
  "automaticFunctionCalling",
  "httpOptions",
];

export function fromSdkShape(request: JsonObject): JsonObject {
  if (!isRecord(request.config)) return request;
  const { config, ...body } = request;
  const entries = Object.entries(config).filter(
    ([key]) => !CLIENT_KEYS.includes(protoJsonName(key)),
  );
  const pick = (isTopLevel: boolean): JsonObject =>
    Object.fromEntries(
      entries.filter(([key]) => TOP_LEVEL.includes(protoJsonName(key)) === isTopLevel),
    );
  const generationConfig = withoutShorthands(pick(false));
  return { ...body, ...pick(true), ...(!isEmpty(generationConfig) && { generationConfig }) };
}

/** The SDK takes a JSON Schema as `responseSchema` if it has `$schema`, and a voice by its name. */
function withoutShorthands(config: JsonObject): JsonObject {
  const { responseSchema, speechConfig: voiceName, responseJsonSchema } = config;
  if (asObject(responseSchema).$schema !== undefined && !responseJsonSchema) {
    config.responseJsonSchema = responseSchema;
    delete config.responseSchema;
  }
  if (typeof voiceName === "string")
    config.speechConfig = { voiceConfig: { prebuiltVoiceConfig: { voiceName } } };
  return config;
}

export function toSdkShape(
  { contents, generationConfig, ...settings }: JsonObject,
  model: string,
): SdkRequest {
  return {
    model,
    contents: contents as SdkRequest["contents"],
    config: { ...settings, ...asObject(generationConfig) },
  };
}
