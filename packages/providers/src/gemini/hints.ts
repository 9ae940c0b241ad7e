/** The hints of this format, beside those in `shared/hints.ts`. */
export interface GeminiHints {
  /** The role of a content that was `function` or `tool`. */
  "~role": string;
  /** On a result: its text is the JSON under this key of `response`, or else of all of it. */
  "~json": boolean | string;
  /** On a result: an id that its call lacks. */
  "~id": unknown;
  /** On a result: a name that is not its call's. */
  "~name": unknown;
  /** On a call: it had Google's stand-in for a signature. */
  "~standInSignature": boolean;
  /** On a citation: the index of its grounding chunk. */
  "~chunk": number;
  /** On a reply: the prompt was blocked, so it has no candidate. */
  "~promptBlocked": boolean;
  /** On settings: the reply's schema in OpenAPI's form. */
  "~responseSchema": Record<string, unknown>;
}
