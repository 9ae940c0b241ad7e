// What the request bodies of the two OpenAI formats share.
import type { ThinkingLevel } from "@turnwire/types/chat";
import type { Schema } from "./open.js";

export type ReasoningEffort = ThinkingLevel | "none";
export type Verbosity = "low" | "medium" | "high";
export type NamedSchema = { name: string; description?: string; schema: Schema; strict?: boolean };

export type OpenAISettings = {
  temperature?: number;
  top_p?: number;
  parallel_tool_calls?: boolean;
  store?: boolean;
  service_tier?: "auto" | "default" | "flex" | "scale" | "priority" | "fast";
  metadata?: Record<string, string>;
  prompt_cache_key?: string;
  prompt_cache_retention?: "in_memory" | "24h";
};
