/** The hints of this format, beside those in `shared/hints.ts`. */
export interface ChatHints {
  /** On instructions: the role `developer`. */
  "~role": string;
  /** On a message: its texts were a list. */
  "~list": boolean;
  /** On a result: it had a `name`. */
  "~named": boolean;
  /** It was in the older form: `functions`, `function_call` or the role `function`. */
  "~legacy": boolean;
  /** It is a custom tool, or a call of one. `"text"` says that the tool stated that format. */
  "~custom": boolean | string;
  /** On a file: the type of its part, where that is not the usual one. */
  "~type": string;
  /** On a file: whether its URL was a string, and not an object. */
  "~bareUrl": boolean;
  /** On a part of a reply: the key of the message that held it. */
  "~key": string;
  /** On thinking or a refusal: it was a part of `content`. */
  "~inContent": boolean;
  /** On thinking in `content`: its text was a string, and not a list. */
  "~bareText": boolean;
  /** On a text: it is a refusal. */
  "~refusal": boolean;
  /** On a text: it is the transcript of the reply's sound. */
  "~transcript": boolean;
  /** On thinking: further keys that held the same text. */
  "~keys": string[];
  /** On a stream's thinking: the key that its text comes under. */
  "~field": string;
  /** On a stream's thinking: the `reasoning_details` that came before any text. */
  "~details": unknown[];
}
