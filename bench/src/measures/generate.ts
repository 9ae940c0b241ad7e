import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { buildSync } from "esbuild";
import type { Schema } from "turnwire/validators";
import { type Cost, runNode, withFolder } from "../child.js";
import { comparison, figure, type Table } from "../table.js";
import { mediansInTurn, race } from "../timing.js";

const BENCH = join(import.meta.dirname, "../..");
const CODEGEN = join(BENCH, "../scripts/codegen.js");
const PEER = join(BENCH, "src/peers/json-schema-to-typescript.js");

const corpus = process.env.TURNWIRE_CORPUS;

function generate(schemas: string, out: string, ...flags: string[]): Cost {
  return runNode([
    CODEGEN,
    "generate",
    "--schemas",
    schemas,
    "--out",
    out,
    "--family",
    "api",
    ...flags,
  ]);
}

export function measureGenerate(): Table[] {
  return [
    ...(corpus ? [measureOpenApi(join(corpus, "schemas/openai/schema.json"))] : []),
    measureGrowth(),
  ];
}

function measureOpenApi(document: string): Table {
  const peaks = new Map<string, number>();
  const sampler = (name: string, run: (folder: string) => Cost): [string, () => number] => [
    name,
    () => {
      const { seconds, megabytes } = withFolder(run);
      peaks.set(name, Math.max(peaks.get(name) ?? 0, megabytes));
      return seconds;
    },
  ];
  const samplers = [
    sampler("Turnwire: types, validators, mappers", (out) =>
      generate(document, out, "--source-case", "snake"),
    ),
    sampler("json-schema-to-typescript: types", (out) =>
      runNode([PEER, document, join(out, "types.ts")]),
    ),
  ];
  const table = comparison(
    "Generating from OpenAI's OpenAPI document",
    "s",
    mediansInTurn(Object.fromEntries(samplers), 3),
  );
  const rows = table.rows.map((row) => [...row, `${figure(peaks.get(row[0] ?? "") ?? 0)} MB`]);
  return { title: table.title, columns: [...table.columns, "Peak memory"], rows };
}

function measureGrowth(): Table {
  const rows = [200, 2000].map((count) =>
    withFolder((folder) => {
      const [document, out] = [join(folder, "linked.json"), join(folder, "out")];
      writeFileSync(document, JSON.stringify(linkedTypes(count)));
      const { seconds, megabytes } = generate(document, out);
      const files = readdirSync(out, { recursive: true, encoding: "utf8" });
      const bytes = files
        .map((file) => statSync(join(out, file)))
        .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
      return [
        figure(count),
        `${figure(seconds)} s`,
        `${figure(megabytes)} MB`,
        `${figure(bytes / 1e6)} MB`,
      ];
    }),
  );
  return {
    title: "Generating linked types, start-up included",
    columns: ["Types", "Time", "Peak memory", "Output"],
    rows,
  };
}

/** Each type refers to three others, so that every type reaches all of them. */
function linkedTypes(count: number): object {
  const link = (index: number): object => ({ $ref: `#/$defs/Type${index % count}` });
  const types = Array.from({ length: count }, (_, index) => [
    `Type${index}`,
    {
      type: "object",
      properties: {
        itemCount: { type: "integer", default: 0 },
        nextOne: link(index + 1),
        farOne: link(index * 7 + 3),
        someMore: { type: "array", items: link(index * 13 + 5) },
      },
    },
  ]);
  return { $defs: Object.fromEntries(types) };
}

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
      nodePaths: [join(BENCH, "node_modules")],
      bundle: true,
      globalName: "api",
      write: false,
    });
    return new Function(`${outputFiles[0]?.text}\nreturn api;`)();
  });
}
