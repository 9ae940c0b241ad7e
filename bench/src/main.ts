// bench [MEASURE...] [--chart FILE]
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { toChart } from "./chart.js";
import { measureCommands } from "./measures/commands.js";
import { measureGenerate, measureMcp } from "./measures/generate.js";
import { measureImport } from "./measures/import.js";
import { measureIs, measureParse } from "./measures/parse.js";
import { measureRoundTrip } from "./measures/round-trip.js";
import { measureScaling } from "./measures/scaling.js";
import { measureSize } from "./measures/size.js";
import { measureStream } from "./measures/stream.js";
import { measureTranslate } from "./measures/translate.js";
import { measureValidate } from "./measures/validate.js";
import { loadMessages, type Messages } from "./messages.js";
import { type Table, toMarkdown } from "./table.js";

const MEASURES = new Map<string, (messages: Messages) => Table[]>([
  ["parse", measureParse],
  ["is", measureIs],
  ["size", measureSize],
  ["import", measureImport],
  ["stream", measureStream],
  ["round-trip", measureRoundTrip],
  ["translate", measureTranslate],
  ["validate", measureValidate],
  ["commands", measureCommands],
  ["scaling", measureScaling],
  ["generate", measureGenerate],
  ["mcp", measureMcp],
]);

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { chart: { type: "string" } },
});
const unknown = positionals.find((name) => !MEASURES.has(name));
if (unknown)
  throw new Error(`no measure "${unknown}"; there are ${[...MEASURES.keys()].join(", ")}`);

execFileSync(process.execPath, [...process.execArgv, resolve(import.meta.dirname, "agreement.ts")]);

const messages = loadMessages();
const machine = `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`;
console.log(`${messages.camel.length} ${messages.origin} messages; ${machine}.\n`);

const tables: Table[] = [];
for (const [name, measure] of MEASURES) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const measured = measure(messages);
  for (const table of measured) console.log(toMarkdown(table));
  tables.push(...measured);
}
if (values.chart)
  writeFileSync(resolve(import.meta.dirname, "../..", values.chart), toChart(tables));
