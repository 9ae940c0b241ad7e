import type { Loss, LossCode, Path } from "@turnwire/types/report";

export type { Loss, LossCode };

/** The result of a conversion, with all that it left behind. */
export interface Converted<T> {
  value: T;
  losses: Loss[];
}

export function createLoss(code: LossCode, path: Path, reason: string): Loss {
  return { code, path, reason };
}
