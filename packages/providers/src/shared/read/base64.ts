import type { Field } from "./field.js";

/** Joins the bytes of pieces in base64. Each has its own padding, so their texts cannot be joined. */
export function joinBase64(pieces: readonly Field[]): string {
  if (pieces.length === 1) return pieces[0]?.string() ?? "";
  const decoded = pieces.map((piece) => {
    const text = piece.string();
    try {
      return atob(text);
    } catch {
      return piece.fail("invalid_format", "expected base64");
    }
  });
  return btoa(decoded.join(""));
}
