import { canonical } from "../model/canonical.js";
import { firstFault } from "../model/first-fault.js";
import type { Definition, Json } from "../model/model.js";
import type { Registry } from "./registry.js";
import { checkEach } from "./schema-error.js";

/** Every default and example must fit the schema that it stands in. */
export function checkSamples({ samples }: Registry): void {
  checkEach(samples, ([node, definition]) => {
    const check = (noun: string, value: Json, ...at: (string | number)[]): void => {
      const fault = firstFault(definition, value);
      if (!fault) return;
      node.fail(`the ${noun} fails its own schema: ${fault.cause}`, ...at, ...fault.path);
    };
    for (const [index, example] of node.list("examples").entries()) {
      check("example", example, "examples", index);
    }
    const fallback = node.keywords.default;
    if (fallback === undefined) return;
    check("default", fallback, "default");
    if (!fillsToAnEnd(definition, fallback)) {
      node.fail("this default needs itself as a default, without end", "default");
    }
  });
}

function fillsToAnEnd(definition: Definition, value: Json): boolean {
  try {
    canonical(definition, value, "camel");
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
