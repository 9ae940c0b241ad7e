interface ReplyMessage {
  role: string;
  content: string | { type: string; [key: string]: unknown }[] | null;
  tool_calls?: Record<string, unknown>[];
  [key: string]: unknown;
}

interface ChatError {
  error: { message: string; type: string };
}

interface Completion<Choice> {
  id: string;
  object: string;
  created: number;
  model: string;
  choices: (Choice & { index: number; finish_reason: string | null })[];
  usage?: { prompt_tokens: number; completion_tokens: number; total_tokens: number };
  error?: undefined;
  [key: string]: unknown;
}

/** What `POST /v1/chat/completions` returns: a completion, or an error. */
export type ChatResponse = Completion<{ message: ReplyMessage }> | ChatError;

/** A chunk of a streamed completion, or the error that ends it. */
export type ChatChunk = Completion<{ delta: Record<string, unknown> }> | ChatError;
