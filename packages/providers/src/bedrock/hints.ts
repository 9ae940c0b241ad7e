/** The hints of this format, beside those in `shared/hints.ts`. */
export interface BedrockHints {
  /** On a result's text: it was a `json` block. */
  "~json": boolean;
  /** On a text: it was in a `guardContent` block. */
  "~guarded": boolean;
  /** On a file: its `format`, where that is not the usual one for its type. It is empty if there was none. */
  "~format": string;
  /** On settings: the reply's schema as its text was spaced. */
  "~schemaText": string;
}
