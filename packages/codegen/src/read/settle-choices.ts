import type { Registry } from "./registry.js";
import { checkEach } from "./schema-error.js";
import { settleEither } from "./settle-either.js";
import { settleUnion } from "./settle-union.js";

/** Finds each union's tag, and makes sure that a value's JSON type decides every other choice. */
export function settleChoices(registry: Registry): void {
  checkEach(registry.choices, ([shape, node]) => {
    if (shape.kind === "either") settleEither(shape, node);
  });
  checkEach(registry.choices, ([shape, node]) => {
    if (shape.kind === "union") settleUnion(shape, node, registry);
  });
}
