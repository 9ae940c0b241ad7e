import { asObject } from "@turnwire/validators/internal";

/** Whether the SDK's client would refuse this JSON, as it does `__proto__` and `constructor.prototype`. */
export function hasPrototypeKey(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(
    ([key, item]) =>
      key === "__proto__" ||
      (key === "constructor" && Object.hasOwn(asObject(item), "prototype")) ||
      hasPrototypeKey(item),
  );
}
