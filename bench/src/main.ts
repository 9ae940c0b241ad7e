// bench [MEASURE...] [--chart FILE]
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { toChart } from "./chart.js";
import { MEASURES } from "./measures/all.js";
import { loadMessages } from "./messages.js";
import { type Table, toMarkdown } from "./table.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { chart: { type: "string" } },
});
const unknown = positionals.find((name) => !MEASURES.has(name));
if (unknown)
  throw new Error(`no measure "${unknown}"; there are ${[...MEASURES.keys()].join(", ")}`);

function run(script: string, ...args: string[]): string {
  const path = resolve(import.meta.dirname, script);
  return execFileSync(process.execPath, [...process.execArgv, path, ...args], { encoding: "utf8" });
}

run("agreement.ts");

const messages = loadMessages();
const machine = `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`;
console.log(`${messages.camel.length} ${messages.origin} messages; ${machine}.\n`);

const tables: Table[] = [];
for (const name of MEASURES.keys()) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const measured: Table[] = JSON.parse(run("run-measure.ts", name));
  for (const table of measured) console.log(toMarkdown(table));
  tables.push(...measured);
}
if (values.chart)
  writeFileSync(resolve(import.meta.dirname, "../..", values.chart), toChart(tables));
