/** JSON Schema's `multipleOf`, in decimal arithmetic, so that 19.99 is a multiple of 0.01. */
export function isMultipleOf(value: number | bigint, factor: number | bigint): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(factor))
    return Number(value) % Number(factor) === 0;
  if (typeof value === "number" && !Number.isFinite(value)) return false;
  const [dividend, divisor] = [toDecimal(value), toDecimal(factor)];
  const exponent = Math.min(dividend.exponent, divisor.exponent);
  const scaled = (decimal: Decimal): bigint =>
    BigInt(decimal.digits + "0".repeat(decimal.exponent - exponent));
  return scaled(dividend) % scaled(divisor) === 0n;
}

/** The integer `digits`, times ten to the power of `exponent`. */
interface Decimal {
  digits: string;
  exponent: number;
}

/** A double stands for the shortest decimal that reads as it, which is what JSON text has. */
function toDecimal(value: number | bigint): Decimal {
  const [mantissa = "", exponent = "0"] = String(value).split("e");
  const [whole = "", fraction = ""] = mantissa.split(".");
  return { digits: whole + fraction, exponent: Number(exponent) - fraction.length };
}
