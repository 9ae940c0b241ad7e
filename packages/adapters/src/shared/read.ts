import type { Loss } from "@turnwire/core";
import { Field, startReading } from "@turnwire/core/internal";
import { camelCase, snakeCase } from "@turnwire/validators/internal";

export function otherSpelling(name: string): string {
  return name.includes("_") ? camelCase(name) : snakeCase(name);
}

const EITHER_SPELLING = {
  name: "",
  spellings: { other: otherSpelling, usual: (key: string): string => key },
};

/** Starts reading a value whose keys may be in either spelling. `index` is its place in a stream. */
export function fieldOf(value: unknown, losses: Loss[] = [], index?: number): Field {
  const field = new Field(
    value,
    startReading(EITHER_SPELLING, (loss) => losses.push(loss)),
    index,
  );
  field.checkDepth(value);
  return field;
}
