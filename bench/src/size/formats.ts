export const FORMATS = ["anthropic", "bedrock", "gemini", "openai-chat", "openai-responses"];

/** What programs commonly import from one format. */
export const FORMAT_IMPORTS = [
  { title: "Reading replies", names: "{ fromResponse, fromStream }" },
  {
    title: "And requests, both ways",
    names: "{ fromRequest, toRequest, fromResponse, fromStream }",
  },
  { title: "Everything", names: "*" },
];
