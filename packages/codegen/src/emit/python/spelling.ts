import type { Family, Spelling } from "../../model/model.js";

/** The spelling of a dump by alias. Without aliases it is always snake_case. */
export function aliasCase({ wireCase }: Family): Spelling {
  return wireCase ?? "camel";
}
