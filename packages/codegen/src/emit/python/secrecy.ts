import type { NamedType } from "../../model/model.js";
import { canHold } from "../../model/query.js";

const holdsSecret = canHold(
  (shape) => shape.kind === "object" && shape.fields.some(({ secret }) => secret),
);

/** pydantic prints the input beside an error, and only the outermost type's config can stop it. */
export function secrecySettings({ definition }: NamedType): string[] {
  return holdsSecret(definition) ? ["hide_input_in_errors=True"] : [];
}
