/** The hints of this format, beside those in `shared/hints.ts`. */
export interface ResponsesHints {
  /** On instructions: they were a message of this role. */
  "~role": unknown;
  /** On a message or an output: its texts were a list. */
  "~list": boolean;
  /** The type of a call's or an output's item, or of a file's part, where that is not the usual one. */
  "~type": string;
  /** On a provider part of instructions: it is an item of `input`. */
  "~item": boolean;
  /** On a text: it begins a message. */
  "~newItem": boolean;
  /** On a provider part: the signature of the message that it is in. */
  "~signature": string;
  /** On a text: it is a refusal. */
  "~refusal": boolean;
  /** On a result: its text is the JSON of its output. */
  "~json": boolean;
  /** On a result: the key that held its call's id, if not `call_id`. */
  "~idKey": string;
  /** On a stream's part: the id of its item, which is known before its signature. */
  "~id": unknown;
  /** On a stream's text: the phase of its message. */
  "~phase": string;
  /** On a tool: it is a custom tool. `"text"` says that it stated that format. */
  "~custom": boolean | string;
  /** On a tool: its type, for one that the API defines and the client runs. */
  "~builtIn": string;
  /** On the first tool of a namespace: the namespace's own keys. */
  "~namespace": Record<string, unknown>;
}
