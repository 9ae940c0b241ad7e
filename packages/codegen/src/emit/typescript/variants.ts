import type { Definition, NamedType, Spelling } from "../../model/model.js";
import { holdsDefaults, holdsRenamedKeys } from "../../model/query.js";

/** Each type is declared three times: `X`, `XInput` and `XSnake`. */
export interface Variant {
  suffix: string;
  spelling: Spelling;
  /** Whether the keys that have defaults are always present. */
  filled: boolean;
  /** Whether it needs a declaration of its own, or is the same type as `X`. */
  differs(definition: Definition): boolean;
  describe(type: NamedType): string | undefined;
}

export const VARIANTS: Variant[] = [
  {
    suffix: "",
    spelling: "camel",
    filled: true,
    differs: () => true,
    describe: (type) => type.description,
  },
  {
    suffix: "Input",
    spelling: "camel",
    filled: false,
    differs: holdsDefaults,
    describe: (type) => `{@link ${type.name}}, in which keys with a default may be left out.`,
  },
  {
    suffix: "Snake",
    spelling: "snake",
    filled: true,
    differs: holdsRenamedKeys,
    describe: (type) => `{@link ${type.name}} with snake_case keys.`,
  },
];
