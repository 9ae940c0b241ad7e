/** What Google has callers send as the signature of a call that Gemini did not make. */
export const NO_SIGNATURE = "skip_thought_signature_validator";
