import type { Path } from "@turnwire/validators";

/** What each code means. The table in docs/losses.md is tested against this one. */
export const LOSS_CODES = {
  dropped_content: "Something that a model reads or wrote is left out, or is now a placeholder.",
  dropped_setting: "A setting of the request is left out, since the target has none like it.",
  dropped_metadata:
    "Data about the content is left out: a signature, a citation, a cache mark, `providerData`.",
  rewritten: "It is carried over in another form or place, such as a tool under a legal name.",
  repaired: "A fault for which the provider would refuse the request was repaired.",
  warning: "It is carried over unchanged, but may be refused or misread.",
} as const;

export type LossCode = keyof typeof LOSS_CODES;

/** Something that a conversion could not carry over as it was. */
export interface Loss {
  /** The kind of loss. Turnwire always sets it. */
  code?: LossCode;
  /** Where it is in the input. */
  path: Path;
  /** A sentence for people, without the path. */
  reason: string;
}

/** The result of a conversion, with all that it left behind. */
export interface Converted<T> {
  value: T;
  losses: Loss[];
}

export function createLoss(code: LossCode, path: Path, reason: string): Loss {
  return { code, path, reason };
}
