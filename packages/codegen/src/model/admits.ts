import type { NumberShape, Scalar, StringShape } from "./model.js";

/** Whether a value is of the shape's type and within its constraints. */
export function admits(shape: StringShape | NumberShape, value: Scalar): boolean {
  if (shape.kind === "string") {
    if (typeof value !== "string") return false;
    const { minLength = 0, maxLength = Infinity, pattern = "" } = shape;
    const { length } = [...value];
    return length >= minLength && length <= maxLength && new RegExp(pattern, "u").test(value);
  }
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = shape;
  const { maximum = Infinity, exclusiveMaximum = Infinity } = shape;
  return (
    typeof value === "number" &&
    (shape.kind === "number" || Number.isInteger(value)) &&
    value >= minimum &&
    value <= maximum &&
    value > exclusiveMinimum &&
    value < exclusiveMaximum
  );
}
