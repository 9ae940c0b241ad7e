import type { AssistantContentItem } from "@turnwire/types/chat";
import type { Format } from "../format.js";
import type { Spelling } from "./spelling.js";

/** The rules that a request must meet, as data. `docs/provider-rules.md` gives their sources. */
export interface Target {
  format: Format;
  callIds: Spelling;
  toolNames: Spelling;
  imageTypes: readonly string[];
  /**
   * Whether the ids that the provider itself issued go back as they are, whatever their spelling.
   */
  keepsOwnIds: boolean;
  /** Whether instructions can come part-way. If not, they join the system prompt. */
  takesLateInstructions: boolean;
  startsWithUser: boolean;
  /** Whether a tool result can be marked as an error. */
  marksErrors: boolean;
  /**
   * For a reply of the target model's own: which of its blocks can go back with their signatures.
   */
  replayable(content: AssistantContentItem[]): boolean[];
}

/** The image types that OpenAI and Anthropic take. */
export const WEB_IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"] as const;
