import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { buildSync } from "esbuild";
import type { Schema } from "turnwire/validators";
import { withFolder } from "../child.js";
import { comparison, type Table } from "../table.js";
import { race } from "../timing.js";
import { generate } from "./generate.js";

const corpus = process.env.TURNWIRE_CORPUS;

export function measureMcp(): Table[] {
  if (!corpus) return [];
  const read = (file: string) =>
    JSON.parse(readFileSync(join(corpus, "schemas/mcp", file), "utf8"));
  const examples: { type: string; value: unknown }[] = read("cases.json").valid;
  const ajv = addFormats
    .default(new Ajv2020({ strict: false }))
    .addSchema(read("schema.json"), "mcp");
  const validators = importGenerated(join(corpus, "schemas/mcp/schema.json"));
  const cases = examples.map(({ type, value }) => {
    const schema = validators[`${type}Schema`] as Schema<unknown>;
    const stock = ajv.getSchema(`mcp#/$defs/${type}`) as (value: unknown) => boolean;
    return { own: schema.is, stock, value: JSON.parse(JSON.stringify(schema.parse(value))) };
  });
  const job = (name: "own" | "stock") => (): void => {
    for (const each of cases)
      if (!each[name](each.value)) throw new Error(`${name} refuses an example`);
  };
  const times = race({ Turnwire: job("own"), "stock Ajv": job("stock") });
  return [comparison(`\`is\` on MCP's ${cases.length} examples`, "ms", times)];
}

function importGenerated(document: string): Record<string, unknown> {
  return withFolder((out) => {
    generate(document, out);
    const { outputFiles } = buildSync({
      entryPoints: [join(out, "validators/api/index.ts")],
      nodePaths: [join(import.meta.dirname, "../../node_modules")],
      bundle: true,
      globalName: "api",
      write: false,
    });
    return new Function(`${outputFiles[0]?.text}\nreturn api;`)();
  });
}
