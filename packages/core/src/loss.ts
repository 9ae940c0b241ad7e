import type { Path } from "@turnwire/validators";

/** Something that a conversion could not carry over. */
export interface Loss {
  /** Where it is in the input. */
  path: Path;
  reason: string;
}

/** The result of a conversion, with all that it left behind. */
export interface Converted<T> {
  value: T;
  losses: Loss[];
}
