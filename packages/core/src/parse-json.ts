/** The value of a JSON text, or undefined if it is not one. */
export function parseJson(text: string): unknown {
  // An absent signature is common, and a throw costs microseconds.
  if (!text) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
