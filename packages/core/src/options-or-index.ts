/**
 * Options for a function that was released with one parameter. The number is the index that
 * `list.map(fn)` passes, which must keep compiling. It is ignored.
 */
export type OptionsOrIndex<Options extends object> = Options | number | undefined;

export function optionsOf<Options extends object>(
  given: OptionsOrIndex<Options>,
): Partial<Options> {
  return typeof given === "number" ? {} : (given ?? {});
}
