import type { LLMOutput } from "@turnwire/types/output";

/** Receives the output so far of the request at `batchIndex` in a batch. */
export type AsyncLLMOutputStreamingCallback = (
  batchIndex: number,
  llmOutput: LLMOutput,
) => Promise<void>;

/** Receives the output so far of a single request. */
export type AsyncSingleLLMOutputStreamingCallback = (llmOutput: LLMOutput) => Promise<void>;

/** Receives the progress of a job that computes embeddings. */
export type AsyncEmbeddingStreamingCallback = (progress: number) => Promise<void>;
