export const FORMATS = ["anthropic", "bedrock", "gemini", "openai-chat", "openai-responses"];

/** What programs commonly import from one format, and its budget in gzipped kilobytes. */
export const FORMAT_IMPORTS = [
  { title: "Reading replies", names: "{ fromResponse, fromStream }", budget: 15 },
  {
    title: "And requests, both ways",
    names: "{ fromRequest, toRequest, fromResponse, fromStream }",
    budget: 35,
  },
  { title: "Everything", names: "*", budget: 48 },
];
