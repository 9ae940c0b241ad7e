// What the server keeps from the browser, unless an option says otherwise.
import type { Loss } from "@turnwire/core";
import { BATCH_ROW, createLoss } from "@turnwire/core/internal";
import type { Message } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { asObject } from "@turnwire/validators/internal";
import type { Fields } from "../shared/fields.js";

export interface PrivateDataOptions {
  /** Sends a result's `details` and `nestedCalls`, which the model does not see either. */
  includeDetails?: boolean | undefined;
  /** Sends a reply's `diagnostics`, which hold stack traces, and the batch row that it came in. */
  includeDiagnostics?: boolean | undefined;
}

const PRIVATE_KEYS: Readonly<Record<string, keyof PrivateDataOptions>> = {
  details: "includeDetails",
  nestedCalls: "includeDetails",
  diagnostics: "includeDiagnostics",
};

/** A copy of the message without its private data. Each key that is left out is a loss. */
export function withhold<M extends Message>(
  message: M,
  path: Path,
  options: PrivateDataOptions,
  onLoss: ((loss: Loss) => void) | undefined,
): M {
  const without = (
    object: object,
    key: string,
    at: Path,
    option: keyof PrivateDataOptions,
  ): object => {
    // The text "false", as from an environment variable, must not turn an option on.
    if (options[option] === true || !Object.hasOwn(object, key)) return object;
    const reason = `it is kept from the browser, unless ${option} is set`;
    onLoss?.(createLoss("dropped_metadata", [...at, key], reason));
    const { [key]: _, ...rest } = object as Fields;
    return rest;
  };
  let shown: object = message;
  for (const [key, option] of Object.entries(PRIVATE_KEYS))
    shown = without(shown, key, path, option);
  if (!message.providerData) return shown as M;
  // A batch's row can repeat the request, with its system prompt.
  const formats = Object.entries(message.providerData).map(([format, data]) => [
    format,
    without(asObject(data), BATCH_ROW, [...path, "providerData", format], "includeDiagnostics"),
  ]);
  return { ...shown, providerData: Object.fromEntries(formats) } as M;
}
