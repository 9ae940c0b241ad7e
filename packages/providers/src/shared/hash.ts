/** Nine letters and digits, a letter first, which every provider takes as an id. Not secure. */
export function hash(text: string): string {
  // `| 0` keeps the loop in 32-bit integers.
  let high = 0x811c9dc5 | 0;
  let low = 0x9e3779b9 | 0;
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x01000193);
    low = (Math.imul(low ^ (high >>> 13), 0x5bd1e995) + index) | 0;
  }
  const digits = (value: number): string => ((value >>> 0) % 36 ** 4).toString(36).padStart(4, "0");
  return `h${digits(high)}${digits(low)}`;
}
