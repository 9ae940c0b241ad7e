import type { ErrorObject } from "ajv";
import { convertValue } from "../model/canonical.js";
import { leadsToCycle, memoize } from "../model/graph.js";
import type { Field } from "../model/model.js";
import { firstError } from "../model/validate.js";
import { EXTERNAL_PREFIX } from "./sources.js";
import type { Sample, TypeTable } from "./type-table.js";

/**
 * The defaults and examples that fail their own schema. Each is an error in a folder,
 * whose schemas were written for the generator, and a warning in a single file.
 */
export function findInvalidSamples(table: TypeTable): Set<Sample> {
  const { diagnostics, input } = table;
  const invalid = new Set<Sample>();
  const refuse = (sample: Sample, reason: string, path = ""): void => {
    const { place, inherited } = sample;
    invalid.add(sample);
    if (inherited) return;
    const at = { file: place.file, pointer: place.pointer + path };
    if (input.isFolder) diagnostics.error(at, reason);
    else diagnostics.warn(at, `${reason}; it is not used`);
  };

  for (const sample of table.samples) {
    if (sample.place.file.startsWith(EXTERNAL_PREFIX) && !sample.inherited) continue;
    const error = firstError(sample.shape, sample.value, table.familyOf(sample.place).sourceCase);
    if (error)
      refuse(
        sample,
        `the ${sample.noun} fails its own schema: ${describe(error)}`,
        error.instancePath,
      );
  }

  const filledWith = memoize((field: Field): Field[] => {
    const sample = table.defaults.get(field);
    const filled: Field[] = [];
    if (!sample || invalid.has(sample)) return filled;
    convertValue(field.shape, sample.value, "camel", (inner) => void filled.push(inner));
    return filled;
  });
  const isEndless = leadsToCycle(filledWith);
  for (const [, sample] of [...table.defaults].filter(([field]) => isEndless(field))) {
    refuse(
      sample,
      "filling in this default never ends, because it needs a default that needs itself",
    );
  }
  return invalid;
}

function describe({ keyword, message, params }: ErrorObject): string {
  if (keyword === "false schema") return "write this key as its schema does";
  const detail =
    params.additionalProperty ?? params.allowedValue ?? params.allowedValues?.slice(0, 20);
  return `${message}${detail === undefined ? "" : ` (${JSON.stringify(detail)})`}`;
}
