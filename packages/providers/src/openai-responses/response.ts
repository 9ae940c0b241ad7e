/** What `POST /v1/responses` returns. A failure has the status `failed` and an `error`. */
export interface ResponsesResponse {
  id: string;
  object: "response";
  created_at: number;
  model: string;
  status: string;
  output: { type: string; id?: string; [key: string]: unknown }[];
  error: { code: string; message: string } | null;
  usage: { input_tokens: number; output_tokens: number; total_tokens: number };
  [key: string]: unknown;
}

/** An event of a Responses stream. */
export interface ResponsesEvent {
  type: string;
  sequence_number: number;
  [key: string]: unknown;
}
