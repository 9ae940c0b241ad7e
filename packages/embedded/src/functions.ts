import { lintContext, repairContext } from "@turnwire/core";
import type { FormatName } from "@turnwire/providers";
import { detectFormat, translateRequest, translateResponse } from "@turnwire/providers";
import * as anthropic from "@turnwire/providers/anthropic";
import * as bedrock from "@turnwire/providers/bedrock";
import * as gemini from "@turnwire/providers/gemini";
import * as chat from "@turnwire/providers/openai-chat";
import * as responses from "@turnwire/providers/openai-responses";
import { getOwn } from "@turnwire/validators/internal";

/** Python's values are untyped here. Each function checks its input at run time. */
type Convert = (input: never, options: never) => unknown;

const FORMATS: Record<FormatName, object> = {
  anthropic,
  bedrock,
  gemini,
  "openai-chat": chat,
  "openai-responses": responses,
};

const SHARED = { detectFormat, lintContext, repairContext, translateRequest, translateResponse };

/** A public function: one format's, or else one that serves them all. */
export function findFunction(name: string, format: FormatName | ""): Convert {
  return getOwn((format ? FORMATS[format] : SHARED) as Record<string, unknown>, name) as Convert;
}
