/** What `POST /v1/messages` returns: a message, or an error. */
export type MessagesResponse =
  | {
      type: "message";
      id: string;
      role: "assistant";
      model: string;
      content: { type: string; [key: string]: unknown }[];
      stop_reason: string;
      usage: { input_tokens: number; output_tokens: number; [key: string]: unknown };
      [key: string]: unknown;
    }
  | { type: "error"; error: { type: string; message: string } };

/** An event of a Messages stream. */
export interface MessagesEvent {
  type: string;
  [key: string]: unknown;
}
