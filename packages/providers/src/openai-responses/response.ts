/** What `POST /v1/responses` returns: a response, or the error for a request that was refused. */
export type ResponsesResponse =
  | ResponseObject
  | { error: { code: string | null; message: string }; status?: undefined; output?: undefined };

/** A reply that failed after it had begun has the status `failed` and an `error`. */
interface ResponseObject {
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
