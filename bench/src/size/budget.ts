// Run by `check`, from the repository's root, on the built package. It needs none of the peers.
import { bundleSize } from "./bundle.js";

type Budget = [names: string, path: string, kilobytes: number];

const FORMATS = ["anthropic", "bedrock", "gemini", "openai-chat", "openai-responses"];

const BUDGETS: Budget[] = [
  ["{ MessageSchema }", "validators/chat", 10],
  ["{ UsageSchema }", "validators/chat", 5],
  ["{ calculateCost }", "core", 3],
  ["{ createAssembler }", "core", 19],
  ...FORMATS.flatMap((format): Budget[] => [
    ["{ fromResponse, fromStream }", `providers/${format}`, 15],
    ["{ fromRequest, toRequest, fromResponse, fromStream }", `providers/${format}`, 43],
    ["*", `providers/${format}`, 54],
  ]),
];

for (const [names, path, budget] of BUDGETS) {
  const size = bundleSize(`export ${names} from "turnwire/${path}";`, process.cwd());
  const verdict = size > budget ? "over" : "within";
  console.log(`${names} of ${path}: ${size} KB gzipped, ${verdict} its ${budget} KB`);
  if (size > budget) process.exitCode = 1;
}
