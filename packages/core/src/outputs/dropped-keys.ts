import type { Path } from "@turnwire/validators";
import { createLoss, type Loss } from "../loss.js";

/** Adds a loss for each key of `rest` that has a value, so that new and unknown keys are covered. */
export function reportDroppedKeys(rest: object, path: Path, reason: string, losses: Loss[]): void {
  for (const [key, value] of Object.entries(rest)) {
    if (value !== undefined) losses.push(createLoss("dropped_metadata", [...path, key], reason));
  }
}
