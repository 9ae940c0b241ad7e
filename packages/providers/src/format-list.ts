// Every format, by the name of its folder. A bundle cannot list folders as it runs.
export * as anthropic from "./anthropic/for-cli.js";
export * as gemini from "./gemini/for-cli.js";
export * as "openai-chat" from "./openai-chat/for-cli.js";
export * as "openai-responses" from "./openai-responses/for-cli.js";
