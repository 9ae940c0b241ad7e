// Run by `check`, from the repository's root, on the built package. It needs none of the peers.
import { bundleSize } from "./bundle.js";
import { FORMAT_IMPORTS, FORMATS } from "./formats.js";

type Budget = [names: string, path: string, kilobytes: number];

const BUDGETS: Budget[] = [
  ["{ MessageSchema }", "validators/chat", 10],
  ["{ UsageSchema }", "validators/chat", 5],
  ["{ calculateCost }", "core", 3],
  ["{ createAssembler }", "core", 19],
  ...FORMATS.flatMap((format) =>
    FORMAT_IMPORTS.map(({ names, budget }): Budget => [names, `providers/${format}`, budget]),
  ),
];

for (const [names, path, budget] of BUDGETS) {
  const size = bundleSize(`export ${names} from "turnwire/${path}";`, process.cwd());
  const verdict = size > budget ? "over" : "within";
  console.log(`${names} of ${path}: ${size} KB gzipped, ${verdict} its ${budget} KB`);
  if (size > budget) process.exitCode = 1;
}
