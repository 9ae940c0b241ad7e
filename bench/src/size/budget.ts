// Run by `check`, from the repository's root, on the built package. It needs none of the peers.
import { bundleSize } from "./bundle.js";

const BUDGETS: [name: string, path: string, kilobytes: number][] = [
  ["MessageSchema", "validators/chat", 10],
  ["UsageSchema", "validators/chat", 5],
  ["calculateCost", "core", 3],
  ["createAssembler", "core", 19],
];

for (const [name, path, budget] of BUDGETS) {
  const size = bundleSize(`export { ${name} } from "turnwire/${path}";`, process.cwd());
  console.log(`${name}: ${size} KB gzipped, ${size > budget ? "over" : "within"} its ${budget} KB`);
  if (size > budget) process.exitCode = 1;
}
