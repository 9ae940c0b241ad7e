/** The hints of this format, beside those in `shared/hints.ts`. */
export interface AnthropicHints {
  /** On a text file: the type of the block whose texts it joins. */
  "~type": string;
  /** The lengths of those texts. */
  "~lengths": number[];
  /** On a text: it is white space that Claude wrote, which keeps its place. */
  "~whiteSpace": boolean;
  /** On a result: it had `status: "failed"`, and not `is_error`. */
  "~failedStatus": boolean;
  /** On a reply: the model that declined, and fell back to this one. */
  "~declinedModel": string;
}
